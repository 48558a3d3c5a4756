import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";

const SPACES =
  'xmlns="http://schemas.microsoft.com/winfx/2006/xaml/presentation" xmlns:x="http://schemas.microsoft.com/winfx/2006/xaml"';
const view = (name, body, root = "Window") =>
  `<${root} x:Class="App.${name}" ${SPACES}>${body}</${root}>`;
const dictionary = (text) =>
  `<ResourceDictionary ${SPACES}><s:String x:Key="Go">${text}</s:String></ResourceDictionary>`;

test("the last merged dictionary wins, and styles and storyboards are read", () => {
  const [screen] = surveyFiles({
    "App.xaml": view(
      "App",
      `<Application.Resources><ResourceDictionary><ResourceDictionary.MergedDictionaries>
      <ResourceDictionary Source="de.xaml"/><ResourceDictionary Source="/App;component/en.xaml"/></ResourceDictionary.MergedDictionaries>
      <Style TargetType="Button"><Setter Property="Foreground" Value="#F00"/></Style></ResourceDictionary></Application.Resources>`,
      "Application",
    ),
    "de.xaml": dictionary("Los"),
    "en.xaml": dictionary("_Start"),
    "Main.xaml": view(
      "Main",
      `<Window.Resources><Storyboard x:Key="Fade"><DoubleAnimation Storyboard.TargetName="go" Storyboard.TargetProperty="Opacity" Duration="0:0:1.5"/></Storyboard></Window.Resources>
      <Button x:Name="go" Content="{DynamicResource Go}" AutomationProperties.Name="Run"/>`,
    ),
  }).screens;
  expect(widgetsOf(screen).go).toMatchObject({
    text: "{{i18n.Go}}",
    accessKey: "S",
    style: { color: "#ff0000" },
    accessibility: { "AutomationProperties.Name": "Run" },
  });
  expect(screen.catalog.Go.text).toBe("Start");
  expect(screen.animations).toMatchObject([
    { control: "go", property: "Opacity", durationMs: 1500 },
  ]);
});

test("a view model's command checks bound fields and changes the page", () => {
  const [screen, other] = surveyFiles({
    "EditView.xaml": view(
      "EditView",
      '<StackPanel><TextBox Text="{Binding Title}"/><Button Command="{Binding SaveCommand}"/></StackPanel>',
      "UserControl",
    ),
    "ListView.xaml": view("ListView", "<Grid/>", "UserControl"),
    "Models.cs": `class ListViewModel {} class EditViewModel { public ICommand SaveCommand => new RelayCommand(Store);
      void Store() { if (Title == "") { MessageBox.Show("Give a title."); return; } shell.CurrentPage = new ListViewModel(); } }`,
  }).screens;
  expect(screen.validations).toMatchObject([{ rule: "required", field: "Title" }]);
  expect(screen.transitions).toMatchObject([
    { kind: "replace", to: other.key, control: "SaveCommand" },
  ]);
});

import { expect, test } from "vitest";
import { surveyFiles, widgetsOf } from "../testing/survey.ts";
import { worded } from "../testing/cases.ts";

const FRAME = '<rect key="frame" x="8" y="8" width="100" height="30"/>';
const scene = (id: string, own: string, views = "", after = "") =>
  `<scene><objects><viewController id="${id}" ${own}><view key="view" id="${id}-view"><subviews>${views}</subviews></view>${after}</viewController></objects></scene>`;
const storyboard = (scenes: string) =>
  `<document targetRuntime="iOS.CocoaTouch" initialViewController="nav"><scenes>${scenes}</scenes></document>`;
const navigation = (id: string, to: string) =>
  `<scene><objects><navigationController id="${id}"><connections><segue kind="relationship" destination="${to}"/></connections></navigationController></objects></scene>`;

const ORDER = scene(
  "order",
  'customClass="OrderViewController"',
  `<textField id="name" placeholder="Name">${FRAME}</textField>
   <label id="late" text="Late">${FRAME}<accessibility key="accessibilityConfiguration" label="Overdue"/><variation key="widthClass=compact" text="!"/></label>
   <button id="send">${FRAME}<state key="normal" title="Send"/><connections><action selector="send:" eventType="touchUpInside"/></connections></button>`,
  `<connections><outlet property="nameField" destination="name"/><outlet property="lateLabel" destination="late"/>
   <segue identifier="thanks" kind="presentation" destination="sheet"/></connections>`,
);
const MAIN = storyboard(
  navigation("nav", "order") +
    ORDER +
    navigation("sheet", "thanks") +
    scene("thanks", 'title="Thanks"'),
);

const SWIFT = `class OrderViewController: UIViewController {
  override func viewDidLoad() {
    title = NSLocalizedString("order.title", comment: "")
    lateLabel.isHidden = onTime
  }
  @IBAction func send(_ sender: Any) {
    if nameField.text == "" {
      let alert = UIAlertController(title: "Not yet", message: "Give a name.", preferredStyle: .alert)
      alert.addAction(UIAlertAction(title: "OK", style: .default))
      present(alert, animated: true)
      return
    }
    performSegue(withIdentifier: "thanks", sender: self)
  }
}`;
const OBJECTIVE_C = `@implementation OrderViewController
- (void)viewDidLoad {
  [self setTitle:NSLocalizedString(@"order.title", nil)];
  self.lateLabel.hidden = onTime;
}
- (IBAction)send:(id)sender {
  if ([_nameField.text length] == 0) {
    UIAlertView *alert = [[[UIAlertView alloc] initWithTitle:@"Not yet" message:@"Give a " @"name." delegate:nil cancelButtonTitle:@"OK" otherButtonTitles:nil] autorelease];
    [alert show];
    return;
  }
  [UIView animateWithDuration:1 animations:^{ }];
  [self performSegueWithIdentifier:@"thanks" sender:self];
}
@end`;

test.each([
  ["ios-xib-swift", { "Order.swift": SWIFT }],
  [
    "ios-xib-objc",
    {
      "Order.m": OBJECTIVE_C,
      "Order.h": "@interface OrderViewController : UIViewController\n@end",
    },
  ],
])("%s code gives the title, a condition, an alert, a validation and a segue", (origin, code) => {
  const strings = Buffer.from(
    '\ufeff/* A comment */\n"order.title" = "Your \\"order\\"";',
    "utf16le",
  );
  const { screens } = surveyFiles({
    "Main.storyboard": MAIN,
    "en.lproj/Localizable.strings": strings,
    ...code,
  });
  const order = worded(screens[0]);
  expect(screens).toHaveLength(2);
  expect(order).toMatchObject({
    origin,
    entry: true,
    title: 'Your "order"',
    messages: [{ text: "Give a name.", title: "Not yet", buttons: ["OK"] }],
    validations: [{ field: "nameField", rule: "required" }],
    transitions: [
      { kind: "modal", to: "Main.storyboard#thanks", handler: "send", control: "button-send" },
    ],
    variants: [{ name: "widthClass=compact", changes: ["label late: text = !"] }],
  });
  expect(widgetsOf(order).lateLabel).toMatchObject({
    visibleWhen: "!onTime",
    accessibility: { label: "Overdue" },
  });
});

test("a translated storyboard cites its table, and an iPad twin is a variant", () => {
  const catalog = {
    sourceLanguage: "en",
    strings: { "late.text": { localizations: { en: { stringUnit: { value: "Behind" } } } } },
  };
  const { screens } = surveyFiles({
    "Base.lproj/Main.storyboard": MAIN,
    "mul.lproj/Main.xcstrings": JSON.stringify(catalog),
    "Main_iPad.storyboard": storyboard(ORDER),
    "Order.swift": SWIFT,
  });
  expect(screens).toHaveLength(2);
  expect(widgetsOf(screens[0]).lateLabel.text).toBe("{{i18n.late.text}}");
  expect(screens[0]).toMatchObject({
    catalog: { "late.text": { text: "Behind" } },
    sources: expect.arrayContaining(["Main_iPad.storyboard"]),
  });
  expect(screens[0].variants[0].name).toBe("Main_iPad");
});

test("static cells are rows of the screen, and prototype cells are a list's template", () => {
  const cell = (text: string) =>
    `<tableViewCell id="${text}"><tableViewCellContentView key="contentView"><subviews><label id="l${text}" text="${text}">${FRAME}</label></subviews></tableViewCellContentView></tableViewCell>`;
  const tables = `<tableView id="fixed"><sections><tableViewSection id="s" headerTitle="Account"><cells>${cell("Email")}</cells></tableViewSection></sections></tableView>
    <tableView id="made"><prototypes>${cell("Row")}</prototypes></tableView>`;
  const widgets = widgetsOf(
    surveyFiles({ "Main.storyboard": storyboard(scene("nav", "", tables)) }).screens[0],
  );
  expect(widgets["tableView-fixed"]).toMatchObject({
    role: "panel",
    children: [{ role: "group", text: "Account" }],
  });
  expect(widgets["tableView-made"]).toMatchObject({
    role: "list",
    children: [{ children: [{ text: "Row" }] }],
  });
});

test("a controller with no scene is a screen, made of the views that its code adds", () => {
  const code =
    'class AboutViewController: UIViewController {\n override func viewDidLoad() {\n let note = UILabel()\n note.text = "Made here"\n view.addSubview(note)\n }\n}';
  const { screens, detection } = surveyFiles({ "About.swift": code });
  expect(detection).toMatchObject({ origin: "ios-xib-swift", confidence: "inferred" });
  expect(Object.values(widgetsOf(screens[0])).map(({ text }) => text)).toContain("Made here");
});

import { expect, test } from "vitest";
import { surveyFiles } from "../../testing/survey.ts";

const links = (count) =>
  Array.from({ length: count }, (_, at) => `echo '<a href="p${at}.php">' . 'Link ${at}' . '</a>';`);
const SHARED = {
  "footer.php": `<?php ${links(300).join("\n")} echo '</body>';`,
  "db.php": `<?php
    function run_query($sql, $why) {
      $rows = mysqli_query($GLOBALS['db'], $sql);
      if (!$rows) { echo '<p class="error">' . $why . '</p>'; include 'footer.php'; exit; }
      return $rows;
    }
    ${"$rows = run_query('select 1', 'The settings are out of reach');\n".repeat(400)}`,
};

function read(body) {
  const page = `<?php include 'db.php'; ?><body><h1>Stock</h1><?php ${body} include 'footer.php';`;
  const { screens, detection } = surveyFiles({ ...SHARED, "bins.php": page });
  return { shown: JSON.stringify(screens), diagnostics: detection.diagnostics };
}

test("a page is read whole, however many shared queries could end it with the footer", () => {
  const { shown, diagnostics } = read("echo '<p>Nothing in stock</p>';");
  expect(diagnostics).toEqual([]);
  expect(shown).toContain("Nothing in stock");
  expect(shown).toContain("The settings are out of reach");
});

test("each of the page's own queries keeps its message", () => {
  const { shown } = read("run_query('a', 'No bins found'); run_query('b', 'No shelves found');");
  expect(shown).toContain("No bins found");
  expect(shown).toContain("No shelves found");
});

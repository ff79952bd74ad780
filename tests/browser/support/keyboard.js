// Works a page as someone without a pointer does.
import assert from "node:assert/strict";

const MOST_TABS = 120;

/** Presses Tab until `control` has the focus. */
async function reach(control) {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    assert.ok(tabs < MOST_TABS, `Tab never reaches ${control}`);
    await control.page().keyboard.press("Tab");
  }
}

export async function press(control, key = "Enter") {
  await reach(control);
  await control.page().keyboard.press(key);
}

export async function write(control, text) {
  await reach(control);
  await control.page().keyboard.type(text);
}

/** A drop-down takes the option whose first letter is typed. */
export const choose = (control, label) => press(control, label[0]);

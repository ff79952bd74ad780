// Starts the app. It is a file, not an inline script, so that the content security policy can be strict.
import start from "{{app.js}}";

try {
  await start({ module_or_path: "{{app.wasm}}" });
  document.getElementById("splash").remove();
} catch (error) {
  document.getElementById("splash-text").textContent =
    "Waggle could not start. Check your connection and reload the page, or try a newer browser.";
  throw error;
}

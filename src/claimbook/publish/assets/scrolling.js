// A page's own tables and equations scroll sideways on a narrow screen, so the keyboard must be able to reach them.
addEventListener("DOMContentLoaded", () => {
  for (const wide of document.querySelectorAll("main > table, main section > table, main math[display=block]")) wide.tabIndex = 0;
});

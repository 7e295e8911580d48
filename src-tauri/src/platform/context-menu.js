// Hides the browser's menu (Back, Reload, Print). A text field keeps its own, for pasting.
addEventListener('contextmenu', (event) => {
  if (!event.target.matches?.(':read-write')) event.preventDefault();
});

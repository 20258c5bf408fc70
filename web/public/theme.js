// A blocking script, so that the first paint has the chosen theme. The page's policy forbids inline ones.
document.documentElement.dataset.theme = localStorage.getItem("keepline-theme") ?? "system";

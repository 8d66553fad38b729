/** Run in the page, it lists whatever sticks out of the window, and children's buttons that are too small. */
export const MISFITS = `[...document.querySelectorAll("button, h1, .card, .house, .scoreboard, .lobby, .welcome-steps")].filter((element) => {
  if (element.closest("[inert], section, .unseen") || element.matches(".held")) return false;
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const isSmall = element.matches(".picture-button, .tile, .level") && Math.min(width, height) < 64;
  return isSmall || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((element) => element.outerHTML.slice(0, 80))`;

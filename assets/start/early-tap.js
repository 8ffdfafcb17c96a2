// Answers a tap that comes before Python. The card is only marked: Python turns it when ready.

const page = document.documentElement;

export function holdEarlyTap() {
  document.addEventListener("click", function hold({ target }) {
    const card = target.closest(".card:not(.up)");
    if (!card) return;
    document.removeEventListener("click", hold);
    if (page.dataset.state !== "loading") return;

    // A returning player's board is not known yet, so this card might be any card.
    const keep = !page.hasAttribute("data-returning");
    card.classList.toggle("held", keep);
    document.getElementById("loading").hidden = false;
    document.getElementById("live").textContent = keep
      ? "Loading the game. Your card will turn in a moment."
      : "Loading the game.";
  });
}

// A game loads only when it is asked for. Without scripts, the link opens it as a page of its own.
for (const link of document.querySelectorAll("a.play")) {
    link.addEventListener("click", (event) => {
        event.preventDefault();
        const game = document.createElement("iframe");
        game.src = link.href;
        game.title = link.title;
        game.allow = "autoplay; fullscreen";
        game.addEventListener("load", () => game.contentWindow.focus());
        link.parentNode.replaceChildren(game);
    });
}

// Runs one solo game on its page.

const root = document.querySelector(".arcade");
const { game, variant, states, aids } = JSON.parse(root.dataset.setup);

async function run() {
  const bundle = await (await fetch(root.dataset.bundle)).json();
  const { start } = await import(`./${game}.js`);
  const stage = Object.assign(document.createElement("div"), { className: "arcade__stage" });
  root.append(stage);
  const playing = start(stage, {
    bundle,
    variant,
    aids,
    states: states.sort(() => Math.random() - 0.5),
    word: (key, values = {}) => bundle.words[key].replace(/%\((\w+)\)s/g, (_, name) => values[name]),
    answer: () => {},
    finish: () => playing.stop(),
    sound: () => {},
    mascot: () => document.createElement("span"),
  });
}

run();

// Reads one JSON list of formulas per line and answers with one JSON list of results.
const katex = require(process.argv[2]);

function typeset({ tex, mode, macros }) {
  let refused = null;
  try {
    const html = katex.renderToString(tex, {
      displayMode: mode !== "inline",
      output: mode === "narrow" ? "html" : "htmlAndMathml",
      macros,
      strict: "ignore",
      // Left alone, KaTeX would print an untrusted command as red TeX.
      trust: ({ command }) => ((refused = command), false),
    });
    return refused ? { error: `${refused} is not allowed in a formula` } : { html };
  } catch (error) {
    return { error: error.rawMessage ?? error.message, position: error.position ?? 0 };
  }
}

console.warn = () => {}; // about characters that its fonts lack, which the browser supplies
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(JSON.parse(line).map(typeset))));

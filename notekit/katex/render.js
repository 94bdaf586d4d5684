// Reads one JSON list of formulas per line and answers with one JSON list of results.
const katex = require(process.argv[2]);

// KaTeX lets a line break after any sign, even the one in (x - y). Wrapping each bracket in an
// inline block makes that the last resort.
function keepBracketsTogether(html) {
  let depth = 0;
  const count = (part, kind) => part.split(`class="${kind}`).length - 1;
  const parts = html.split(/(?=<span class="katex-base")/).map((part) => {
    const before = depth;
    depth = Math.max(0, depth + count(part, "mopen") - count(part, "mclose"));
    if (part.includes("katex-newline")) depth = 0;
    if (!before === !depth) return part;
    if (depth) return `<span class="bracket">${part}`;
    return part.replace(/(?=<span class="[^"]*katex-newline)|$/, "</span>");
  });
  return parts.join("") + (depth ? "</span>" : "");
}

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
    if (refused) return { error: `${refused} is not allowed in a formula` };
    return { html: mode === "inline" ? html : keepBracketsTogether(html) };
  } catch (error) {
    return { error: error.rawMessage ?? error.message, position: error.position ?? 0 };
  }
}

console.warn = () => {}; // about characters that its fonts lack, which the browser supplies
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(JSON.parse(line).map(typeset))));

// Reads one JSON list of formulas per line and answers with one JSON list of results.
const katex = require(process.argv[2]);

// KaTeX lets a line break after any sign, even the one in (x - y). Making an inline block of each
// bracket, and of each statement in a row of several, leaves such breaks as the last resort.
function keepTogether(html) {
  const count = (part, kind) => part.split(`class="${kind}`).length - 1;
  const [head, ...parts] = html.split(/(?=<span class="katex-base")/);
  const statements = [""];
  let depth = 0;
  for (let part of parts) {
    const before = depth;
    depth = Math.max(0, depth + count(part, "mopen") - count(part, "mclose"));
    if (part.includes("katex-newline")) depth = 0;
    if (depth && !before) part = `<span class="together">${part}`;
    if (before && !depth) part = part.replace(/(?=<span class="[^"]*katex-newline)|$/, "</span>");
    statements[statements.length - 1] += part;
    if (!depth && part.includes("allowbreak")) statements.push("");
  }
  const several = statements.filter(Boolean).length > 1 && !html.includes("katex-newline");
  const wrap = (statement) => (several && statement ? `<span class="together">${statement}</span>` : statement);
  return head + statements.map(wrap).join("") + (depth ? "</span>" : "");
}

function typeset({ tex, mode, macros }) {
  let refused = null;
  try {
    const html = katex.renderToString(tex, {
      displayMode: mode !== "inline",
      output: mode === "narrow" ? "html" : "htmlAndMathml",
      macros: { "\\qquad": "\\hskip2em\\relax\\allowbreak", ...macros },
      strict: "ignore",
      // Left alone, KaTeX would print an untrusted command as red TeX.
      trust: ({ command }) => ((refused = command), false),
    });
    if (refused) return { error: `${refused} is not allowed in a formula` };
    return { html: mode === "inline" ? html : keepTogether(html) };
  } catch (error) {
    return { error: error.rawMessage ?? error.message, position: error.position ?? 0 };
  }
}

console.warn = () => {}; // about characters that its fonts lack, which the browser supplies
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(JSON.parse(line).map(typeset))));

// Reads one JSON list of formulas per line and answers with one JSON list of results.
const katex = require(process.argv[2]);

// KaTeX lets a line break after any sign, even the one in (x - y). Making an inline block of each
// bracket, and of each statement in a row of several, leaves such breaks as the last resort.
function keepTogether(html) {
  const count = (part, kind) => part.split(`class="${kind}`).length - 1;
  const [head, ...parts] = html.split(/(?=<span class="katex-base")/);
  const block = (text) => `<span class="together">${text}</span>`;
  const statements = [""];
  let depth = 0;
  let open = ""; // the parts since a bracket opened; one that outlasts its row stays loose
  for (const part of parts) {
    const [row, ...after] = part.split(/(?=<span class="[^"]*katex-newline)/);
    const wasOpen = depth > 0;
    depth = Math.max(0, depth + count(part, "mopen") - count(part, "mclose"));
    open += row;
    if (depth && !after.length) continue;
    statements[statements.length - 1] += (wasOpen && !depth ? block(open) : open) + after.join("");
    [open, depth] = ["", 0];
    if (part.includes("allowbreak")) statements.push("");
  }
  statements[statements.length - 1] += open;
  const filled = statements.filter(Boolean);
  const several = filled.length > 1 && !html.includes("katex-newline");
  return head + (several ? filled.map(block) : filled).join("");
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

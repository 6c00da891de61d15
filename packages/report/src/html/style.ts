export const SERIES_COLORS = 12;

export const STYLE: string = `
:root { color-scheme: light dark; --page: #fff; --panel: #f4f6f8; --text: #1c2228; --faint: #59636e; --line: #d5dbe1;
  --good: #14713a; --bad: #bf2230; --unclear: #8a5a00; --neutral: #2a5db0;
  --s0: #2a5db0; --s1: #c4560c; --s2: #11806a; --s3: #8c4bb5; --s4: #b8326e; --s5: #6b7000; --s6: #0a7ea4; --s7: #6e7781;
  --s8: #7a4a21; --s9: #1c2228; --s10: #d11a2a; --s11: #3f9c1c; }
@media (prefers-color-scheme: dark) { :root { --page: #11161c; --panel: #1b222b; --text: #e4e9ee; --faint: #9da8b4; --line: #343e4a;
  --good: #56cf80; --bad: #ff8580; --unclear: #e6b64c; --neutral: #7fb0ff;
  --s0: #7fb0ff; --s1: #ffa35c; --s2: #4fd1b0; --s3: #c9a0f0; --s4: #ff8fbf; --s5: #cdd355; --s6: #5fd0f0; --s7: #a8b1bb;
  --s8: #c99a72; --s9: #f2f5f8; --s10: #ff5c5c; --s11: #86e05a; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 1180px; margin: 0 auto; padding: 24px 16px 64px; }
h1 { font-size: 1rem; color: var(--faint); font-weight: 600; margin: 0 0 8px; }
h2 { font-size: 1.15rem; margin: 32px 0 8px; }
details h2 { font-size: 1rem; margin-top: 16px; }
a { color: inherit; text-decoration-color: var(--neutral); text-underline-offset: 3px; }
.good { color: var(--good); } .bad { color: var(--bad); } .unclear { color: var(--unclear); } .neutral { color: var(--neutral); }
span.good, span.bad, span.unclear { font-weight: 600; }
.verdict { margin: 0; padding: 14px 16px; font-size: 1.2rem; line-height: 1.4; background: var(--panel);
  border-left: 5px solid; border-radius: 4px; -webkit-text-fill-color: var(--text); }
.byline { color: var(--faint); font-size: .85rem; margin: 8px 0 20px; }
.scroll { overflow-x: auto; margin: 12px 0; }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); overflow-wrap: normal; }
th { color: var(--faint); vertical-align: bottom; }
.part { padding-left: 2em; color: var(--faint); }
.number { text-align: right; } .number small { display: block; }
.long { overflow-wrap: anywhere; min-width: 12em; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: 2px 16px; font-size: .9rem; }
dt { color: var(--faint); overflow-wrap: break-word; } dd { margin: 0; }
pre { background: var(--panel); padding: 10px; border-radius: 4px; overflow: auto; max-height: 32em; font-size: .8rem; white-space: pre-wrap; }
details { border-top: 1px solid var(--line); padding: 6px 0; }
details details { margin-left: 12px; }
summary { cursor: pointer; }
:is(a, summary, input, select):focus-visible { outline: 2px solid var(--neutral); }
[tabindex="-1"]:focus { outline: none; }
small { color: var(--faint); white-space: nowrap; }
#at-terms { border: 0; margin-top: -16px; font-size: .85rem; }
figure { margin: 20px 0; }
figcaption { font-weight: 600; font-size: .9rem; }
figure svg { display: block; max-width: 100%; height: auto; font: 12px system-ui, sans-serif; overflow: visible; }
figure svg text { white-space: pre; }
figure .scroll svg { max-width: none; }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; font-size: .8rem; margin: 4px 0; }
.legend i { display: inline-block; width: 10px; height: 10px; border-radius: 2px; margin-right: 5px; }
[hidden] { display: none !important; }
.evidence { grid-template-columns: minmax(0, 11em) minmax(0, 1fr); margin: 8px 0; padding: 6px 10px; border-left: 3px solid var(--line); font-size: .85rem; }
.evidence code { display: block; padding: 1px 6px; background: var(--panel); border-radius: 3px; white-space: pre-wrap; }
.evidence kbd { color: var(--faint); font-size: .75rem; user-select: all; }
.filters { display: flex; flex-wrap: wrap; gap: 6px 14px; align-items: center; margin: 8px 0; font-size: .875rem; }
.filters input, .filters select { font: inherit; max-width: min(15em, 60vw); }
.explorer { font-size: .875rem; font-variant-numeric: tabular-nums; }
.explorer > details { scroll-margin-top: 5em; padding: 0; content-visibility: auto; contain-intrinsic-size: auto 32px; }
.explorer > details[open] { padding-bottom: 10px; }
.explorer > header, .explorer > details > summary { display: grid; gap: 0 8px; padding: 5px 4px; outline-offset: -2px;
  grid-template-columns: minmax(0, 4fr) repeat(var(--columns), minmax(0, 1fr)); }
.explorer > header { position: sticky; top: 0; z-index: 1; background: var(--page); color: var(--faint); font-weight: 600; align-items: end; }
.explorer > details > summary:hover { background: var(--panel); }
.explorer > details > summary > :first-child::before { content: "▸ "; color: var(--faint); }
.explorer > details[open] > summary > :first-child::before { content: "▾ "; }
.narrow { display: none; }
@media (max-width: 640px) {
  main { padding-top: 12px; }
  .narrow { display: block; } .wide { display: none; } .verdict { font-size: 1rem; padding: 10px 12px; }
  th, td { padding: 5px 6px; } td:not(.number) { overflow-wrap: anywhere; } .long { min-width: 0; }
  .stacks, .stacks tbody { display: block; } .stacks thead { display: none; }
  .stacks tr { display: flex; flex-wrap: wrap; gap: 2px 14px; padding: 6px 0; border-bottom: 1px solid var(--line); }
  .stacks td { border: 0; padding: 0; text-align: left; overflow-wrap: anywhere; }
  .stacks td:first-child { flex-basis: 100%; font-weight: 600; } .stacks td:empty { display: none; }
  .stacks td[data-label]::before { content: attr(data-label); display: block; color: var(--faint); font-size: .72rem; }
  .evidence { grid-template-columns: minmax(0, 1fr); gap: 0; }
  .explorer > header, .explorer > details > summary { grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); gap: 0 4px; }
  .explorer > header { font-size: .7rem; } .explorer > header > :first-child { display: none; }
  .explorer > details > summary > :first-child { grid-column: 1 / -1; }
}
`;

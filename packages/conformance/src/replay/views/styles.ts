/** Colours follow the `color-scheme` of the page around the charts. */
export const REPLAY_STYLES: string = `
.replay {
  --replay-card: light-dark(#fff, #1b1f27);
  --replay-line: light-dark(#dde1e7, #323945);
  --replay-track: light-dark(#eef0f4, #272d38);
  --replay-text: light-dark(#1b2029, #e7eaf0);
  --replay-muted: light-dark(#565f6e, #a4adbc);
  container-type: inline-size; display: flex; flex-wrap: wrap; gap: 1rem;
  color: var(--replay-text); overflow-wrap: anywhere;
}
.replay-shared { --replay-tone: light-dark(#7449c8, #b093f2); }
.replay-personal { --replay-tone: light-dark(#0b7f73, #45c7b6); }
.replay-none { --replay-tone: light-dark(#858e9c, #7b8594); }
.replay-plain { --replay-tone: light-dark(#2867c4, #72a8f5); }
.replay-bad, .replay-problems { --replay-tone: light-dark(#bc3226, #f48b80); }
.replay ul { list-style: none; margin: 0; padding: 0; }
.replay p, .replay small, .replay dd { color: var(--replay-muted); font-size: .85rem; margin: 0; }
.replay summary { cursor: pointer; }
.replay-chart { flex: 1 1 max(24rem, 34%); }
.replay-totals, .replay-problems, .replay-wide { flex: 1 1 100%; }
.replay-totals { display: grid; gap: 1rem; grid-template-columns: 1fr 1fr; margin: 0; }
@container (min-width: 44rem) { .replay-totals { grid-template-columns: repeat(4, 1fr); } }
.replay-totals > div, .replay-chart, .replay-problems {
  background: var(--replay-card); border: 1px solid var(--replay-line); border-radius: .5rem;
  box-sizing: border-box; padding: 1rem;
}
.replay-totals > div, .replay-problems { border-top: 3px solid var(--replay-tone); }
.replay-totals strong { color: var(--replay-text); display: block; font-size: 1.75rem; line-height: 1.3; }
.replay-problems summary { color: var(--replay-tone); font-weight: 600; }
.replay-chart h2 { font-size: 1rem; margin: 0 0 .25rem; }
.replay-bar {
  border-radius: .25rem; display: grid; gap: .2rem 1rem; grid-template-columns: 1fr auto;
  margin: 0 -.4rem; padding: .4rem; font-size: .92rem;
}
summary.replay-bar::-webkit-details-marker { display: none; }
summary.replay-bar:hover { background: color-mix(in srgb, var(--replay-tone) 10%, transparent); }
summary .replay-label::before { color: var(--replay-muted); content: "\\25B8\\A0" / ""; }
[open] > summary .replay-label::before { content: "\\25BE\\A0" / ""; }
.replay-bar small { display: inline-block; margin-left: .35rem; }
.replay-bar b { font-variant-numeric: tabular-nums; }
.replay-bar svg { background: var(--replay-track); border-radius: 2px; fill: var(--replay-tone); grid-column: 1 / -1; }
.replay-turns { border-left: 2px solid var(--replay-tone); font-size: .85rem; margin: .25rem 0 .5rem; padding-left: .75rem; }
.replay-turns ul { columns: 11rem; }
.replay-turns code { display: block; margin-bottom: .4rem; }
`;

export const PAGE_STYLES: string = `
:root { color-scheme: light dark; }
body { background: light-dark(#f5f6f9, #11141a); font: 1rem/1.45 system-ui, sans-serif; margin: 0; }
main { margin: 0 auto; max-width: 68rem; padding: 1.5rem 1rem 3rem; }
h1 { font-size: 1.5rem; margin: 0; }
main > p { color: light-dark(#565f6e, #a4adbc); margin: .25rem 0 1.25rem; overflow-wrap: anywhere; }
`;

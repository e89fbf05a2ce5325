/** The look of the HTML over the canvas. `--unit` is a card's width on the screen. */

/** The pixels that an upright screen keeps free under the table, for the betting bar. */
export const BAR_HEIGHT = 140;

export const STYLE = `
.ct-table { position: absolute; left: 0; top: 0; overflow: hidden; pointer-events: none;
  --gold: #e2bf78; color: #f2eee3; font-variant-numeric: tabular-nums; text-align: center;
  font: 600 clamp(11px, var(--unit) * .31, 19px)/1.2 system-ui, "Segoe UI", Roboto, sans-serif; }
.ct-table, .ct-table * { box-sizing: border-box; }
.ct-table [hidden] { display: none !important; }
.ct-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.ct-pinned { position: absolute; translate: -50% -50%; white-space: nowrap; }

.ct-seat { width: max(72px, var(--unit) * 2.65); padding: .2em .5em; border-radius: .7em;
  background: linear-gradient(#232c29, #101514); border: 1px solid #46534e;
  box-shadow: 0 2px 6px #0008; }
.ct-seat[data-state=out] { color: #8f9b95; background: #101514; border-color: #27302d; }
.ct-seat[data-state=empty] { color: #8f9b95; background: #101514cc; border-style: dashed;
  padding-block: .7em; font-weight: 400; box-shadow: none; }
.ct-seat[data-state=turn] { color: #1b1608; background: linear-gradient(#fbe7b4, #d9b263);
  border-color: #fff3d2; box-shadow: 0 0 1.2em #f1d89fa0; }
.ct-seat[data-state=won] { border-color: var(--gold); box-shadow: 0 0 0 1px var(--gold), 0 0 1.4em #f1d89f90; }
.ct-who { display: flex; gap: .35em; justify-content: center; align-items: baseline; }
.ct-name { overflow: hidden; text-overflow: ellipsis; font-weight: 500; }
.ct-bot { font-size: .8em; font-weight: 400; opacity: .75; }
.ct-stack { font-size: 1.08em; font-weight: 700; }
:is([data-state=in], [data-state=won]) > .ct-stack { color: var(--gold); }
.ct-said { position: absolute; left: 50%; top: 100%; translate: -50% -28%; padding: 0 .6em;
  border-radius: 1em; font-size: .88em; color: #fff; background: #3a4541; box-shadow: 0 1px 3px #0009; }
.ct-said:is([data-type=call], [data-type=check]) { background: #1f5f9e; }
.ct-said:is([data-type=bet], [data-type=raise]) { background: #b5501a; }
.ct-bet, .ct-pot { translate: -50% calc(var(--unit) * .26); padding: 0 .5em;
  border-radius: 1em; background: #04160fc0; }
.ct-pot { color: var(--gold); font-size: 1.1em; font-weight: 700; }
.ct-result { max-width: 94%; padding: .3em 1em; border-radius: 1em; font-size: 1.1em;
  background: #0a0e0df0; border: 1px solid var(--gold); box-shadow: 0 3px 14px #0009; }
.ct-win { display: flex; gap: 0 .7em; justify-content: center; }
.ct-upright .ct-win:only-child { flex-direction: column; }
.ct-upright .ct-result:has(:only-child.ct-win) { max-width: 42%; padding-inline: .6em; white-space: normal; width: max-content; }
.ct-winner { overflow: hidden; text-overflow: ellipsis; font-weight: 500; }
.ct-hand { color: var(--gold); }

.ct-bar { position: absolute; right: max(6px, env(safe-area-inset-right)); min-width: 0;
  bottom: max(6px, env(safe-area-inset-bottom)); width: clamp(240px, 34%, 430px); margin: 0;
  display: grid; gap: 4px; padding: 6px; border: 1px solid #2c3935; border-radius: 14px;
  background: #0d1211f0; pointer-events: auto; outline: none; font-size: clamp(13px, 1em, 17px); }
.ct-upright .ct-bar { right: max(6px, 50% - 240px); width: min(100% - 12px, 480px); font-size: 15px; }
.ct-bar:disabled { opacity: .5; }
.ct-actions, .ct-sizes, .ct-sizing { display: flex; gap: 5px; align-items: stretch; }
.ct-table button { margin: 0; font: inherit; color: inherit; cursor: pointer; pointer-events: auto;
  touch-action: manipulation; }
.ct-table :is(button, input):focus-visible { outline: 2px solid #fff; outline-offset: 1px; }
.ct-bar button { flex: 1; min-width: 0; padding: 0 .3em; border: 1px solid #ffffff26; border-radius: 9px; }
.ct-bar button:hover { filter: brightness(1.15); }
.ct-bar .ct-size { min-height: 2.1em; font-size: .92em; background: #1c2623; }
.ct-bar .ct-action { position: relative; min-height: max(44px, 3.1em); font-weight: 700;
  background: linear-gradient(#22805f, #145a42); }
.ct-bar [data-action=fold] { background: linear-gradient(#8d2b35, #661b24); }
.ct-bar :is(button[data-action=raise], button[data-action=draw]) { flex: 1.3; color: #1b1608;
  background: linear-gradient(#f1d89f, #cfa654); }
.ct-sizing input { margin: 0; min-width: 0; min-height: 1.85em; font: inherit; }
.ct-sizing [type=range] { flex: 1; padding: 0; accent-color: var(--gold); color-scheme: dark; }
.ct-sizing [type=number] { width: 5em; padding: 0 .3em; text-align: center; color: inherit;
  background: #050807; border: 1px solid #46534e; border-radius: 8px; color-scheme: dark; }
.ct-hint, .ct-refusal { padding: .2em; font-weight: 400; }
.ct-refusal { color: #f29688; }
.ct-table .ct-pick { width: calc(var(--unit) * var(--size) * 1.05); translate: -50% -56%; padding: 0;
  height: calc(var(--unit) * var(--size) * 1.65); background: none; border: 0; border-radius: 8px; }
@media (hover: hover) and (min-height: 500px) {
  .ct-action::after { content: attr(aria-keyshortcuts) / ""; position: absolute; top: 2px; right: 5px;
    font-size: 10px; opacity: .6; }
}
@media (max-height: 499px) {
  .ct-table:not(.ct-upright) .ct-bar { gap: 3px; padding: 4px; }
  .ct-table:not(.ct-upright) .ct-sizing input { min-height: 24px; }
}
`;

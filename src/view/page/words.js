// The page's own words. Whatever is said about a game arrives in the data, already translated.
/* exported words */
"use strict";

const ENGLISH = {
  replay: "Replay",
  play: "Play",
  pause: "Pause",
  first: "First step",
  back: "Previous step",
  forward: "Next step",
  last: "Last step",
  step: "Step",
  speed: "Speed",
  zoom: "Larger cells",
  jump: "First difference",
  playOrPause: "Play or pause",
  oneStep: "One step",
  firstOrLast: "Start or end",
  differenceLegend: "≠ marks what differs between the two sides",
  differs: "differs",
  rule: "The rule:",
  hint: "Hint:",
  showEdit: "Show the change (a spoiler)",
  empty: "empty",
  bottomUp: "bottom to top",
  playing: "Goes on",
  ended: "Ends with",
  endedEarlier: "Already ended with",
  endsLater: "Later ends with",
  input: "Input",
  inputIsCut: "Too long for this page: only the beginning is shown.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "The input is selected. Press Ctrl+C or ⌘C to copy it.",
  /** @type {(count: number) => string} */
  moreCells: (count) => `and ${count} more`,
  /** @type {(count: number) => string} */
  moreSentences: (count) => `${count} more`,
  /** @type {(count: number) => string} */
  elsewhere: (count) => `${count} outside this part`,
  /** @type {(rows: number, cols: number) => string} */
  board: (rows, cols) => `${rows}×${cols} board`,
  /** @type {(rows: string, cols: string, board: string) => string} */
  window: (rows, cols, board) => `Rows ${rows} and columns ${cols} of the ${board}`,
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  replay: "리플레이",
  play: "재생",
  pause: "일시 정지",
  first: "처음으로",
  back: "이전 단계",
  forward: "다음 단계",
  last: "끝으로",
  step: "단계",
  speed: "재생 속도",
  zoom: "칸 크게 보기",
  jump: "처음 달라지는 곳",
  playOrPause: "재생·일시 정지",
  oneStep: "한 단계씩",
  firstOrLast: "처음·끝",
  differenceLegend: "≠: 양쪽이 서로 다른 곳",
  differs: "다름",
  rule: "규칙:",
  hint: "힌트:",
  showEdit: "고친 내용 보기(스포일러)",
  empty: "빈칸",
  bottomUp: "맨 아래부터",
  playing: "계속 진행",
  ended: "종료",
  endedEarlier: "이미 종료",
  endsLater: "끝까지 진행하면",
  input: "입력",
  inputIsCut: "입력이 너무 길어 앞부분만 보여 줍니다.",
  copy: "복사",
  copied: "복사했습니다",
  copyByHand: "입력을 선택해 두었습니다. Ctrl+C나 ⌘C로 복사하세요.",
  moreCells: (count) => `외 ${count}칸`,
  moreSentences: (count) => `${count}건 더 보기`,
  elsewhere: (count) => `보이는 범위 밖 ${count}칸`,
  board: (rows, cols) => `${rows}×${cols} 판`,
  window: (rows, cols, board) => `${board} 중 ${rows}행, ${cols}열`,
};

const words = document.documentElement.lang === "ko" ? KOREAN : ENGLISH;

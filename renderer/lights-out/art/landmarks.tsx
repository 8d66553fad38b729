/* What stands in each street. Every picture fills a square of 100, and stands on its bottom edge. */
import type { JSX } from "preact";

const LAMP = "#ffd98a";
const SNOW = "#dfe8fb";

export const Windmill = (): JSX.Element => (
  <>
    <path d="M33 100l7-58h20l7 58z" fill="#c9b3c4" />
    <path d="M37 43q13-24 26 0z" fill="#c4566b" />
    <path d="M45 100V88a5 5 0 0 1 10 0v12z" fill="#6b3f55" />
    {[25, 115, 205, 295].map((turn) => (
      <g transform={`translate(50 38) rotate(${turn})`}>
        <rect x="1" y="-36" width="11" height="27" rx="2" fill="#f1e5cf" />
        <path d="M0 0v-37M1-27h11M1-18h11" stroke="#8a5a4c" stroke-width="2" />
      </g>
    ))}
    <circle cx="50" cy="38" r="3.5" fill="#6b3f55" />
  </>
);

export const AppleTree = (): JSX.Element => (
  <>
    <path d="M44 100l2-45h8l2 45z" fill="#6b4a4f" />
    <path d="M26 68a19 19 0 0 1-3-36 28 28 0 0 1 54 0 19 19 0 0 1-3 36z" fill="#2f8068" />
    {[
      [30, 50],
      [46, 26],
      [54, 52],
      [68, 38],
    ].map(([x, y]) => (
      <circle cx={x} cy={y} r="4.5" fill="#e8626f" />
    ))}
  </>
);

export const Fence = (): JSX.Element => (
  <path
    d="M0 76h100M0 90h100M10 100V66M30 100V66M50 100V66M70 100V66M90 100V66"
    stroke="#a899bd"
    stroke-width="6"
  />
);

export const Pine = (): JSX.Element => (
  <>
    <path d="M46 100V80h8v20z" fill="#5b3f45" />
    <path d="M50 36 80 84H20z" fill="#1f6b5c" stroke="#1f6b5c" stroke-width="5" />
    <path d="M50 18 73 60H27z" fill="#277d66" stroke="#277d66" stroke-width="5" />
    <path d="M50 4 66 36H34z" fill="#339172" stroke="#339172" stroke-width="5" />
  </>
);

export const Toadstool = (): JSX.Element => (
  <>
    <path d="M39 55h22l4 38q-15 12-30 0z" fill="#f1e5cf" />
    <path d="M8 54C10 2 90 2 92 54q-42 16-84 0" fill="#dd4f5f" />
    <path d="M28 42h0M49 28h0M71 43h0M50 50h0" stroke="#fff8ec" stroke-width="11" />
  </>
);

export const Lighthouse = (): JSX.Element => (
  <>
    <path d="M50 22 2 10v24zM50 22l48-12v24z" fill={LAMP} opacity="0.25" />
    <path d="M36 92l6-60h16l6 60z" fill="#e9e6fa" />
    <path d="M40.8 44h18.4l1.2 12H39.6zM38.4 68h23.2l1.2 12H37.2z" fill="#dd4f5f" />
    <rect x="43" y="16" width="14" height="14" fill={LAMP} />
    <path d="M41 16l9-9 9 9zM39 31h22" fill="#dd4f5f" stroke="#dd4f5f" stroke-width="4" />
    <path d="M20 100q4-13 18-11 12-5 24 0 14-2 18 11z" fill="#566091" />
  </>
);

export const Boat = (): JSX.Element => (
  <>
    <path d="M52 14v62h32Q76 38 52 14" fill="#e9e6fa" />
    <path d="M46 28v48H18z" fill="#f2a65a" />
    <path d="M49 82V6l12 4-12 4" fill="#dd4f5f" stroke="#b98a6a" stroke-width="2.5" />
    <path d="M10 82h80q-6 16-20 16H30q-14 0-20-16" fill="#c4566b" />
    <path d="M2 98q8-6 16 0t16 0 16 0 16 0 16 0 16 0" fill="none" stroke="#8fd0f2" stroke-width="3" />
  </>
);

export const Snowman = (): JSX.Element => (
  <>
    <path d="M32 62 12 48M68 62l20-14M18 52l-1-9M82 52l1-9" stroke="#8a5a4c" stroke-width="3" />
    <circle cx="50" cy="75" r="25" fill={SNOW} />
    <circle cx="50" cy="37" r="18" fill="#f4f8ff" />
    <path d="M35 52q15 7 30 0M60 55l3 13" fill="none" stroke="#dd4f5f" stroke-width="6" />
    <path d="M38 22l2-17h20l2 17zM33 22h34" fill="#4b5a8c" stroke="#4b5a8c" stroke-width="4" />
    <path d="M43 34h0M57 34h0M50 70h0M50 82h0" stroke="#2a2550" stroke-width="4.5" />
    <path d="M49 38l13 4-13 3z" fill="#f2802e" />
  </>
);

export const Mountain = (): JSX.Element => (
  <>
    <path d="M-22 100 44 14q6-7 12 0l66 86z" fill="#55669f" />
    <path d="M54 12l68 88H70L58 52z" fill="#47568c" />
    <path d="M24 40l20-26q6-7 12 0l20 26-11 8-8-8-8 11-11-12z" fill={SNOW} />
  </>
);

export const Palm = (): JSX.Element => (
  <>
    <path d="M42 98q-2-36 10-64" fill="none" stroke="#a9714b" stroke-width="8" />
    <path
      d="M52 32Q24 16 10 48q20-16 42-16Q40 2 18 14q20 2 34 18Q58 0 84 12 64 16 52 32q30-14 42 18-20-16-42-18 20 8 20 32Q62 44 52 32 32 40 30 62q10-20 22-30"
      fill="#3a9c74"
    />
    <path d="M48 37h0M56 38h0" stroke="#6b4a3f" stroke-width="8" />
  </>
);

export const Pyramid = (): JSX.Element => (
  <>
    <path d="M-10 100 50 34l60 66z" fill="#c98f62" />
    <path d="M50 34l60 66H66z" fill="#a06c55" />
    <path d="M35 51h19M20 67h38M5 84h57" stroke="#b37c58" stroke-width="1.5" />
  </>
);

export const Rocket = (): JSX.Element => (
  <>
    <path d="M36 60Q18 72 21 98l17-14zM64 60q18 12 15 38L62 84zM43 84h14l3 9H40z" fill="#dd4f5f" />
    <path d="M50 2C74 24 70 62 62 86H38C30 62 26 24 50 2" fill="#e9e6fa" />
    <path d="M50 2q10 9 14 23H36Q40 11 50 2" fill="#dd4f5f" />
    <circle cx="50" cy="45" r="9" fill="#7fd4f5" stroke="#6b74a8" stroke-width="3.5" />
  </>
);

export const Planet = (): JSX.Element => (
  <g transform="translate(50 50) rotate(-18)">
    <ellipse rx="46" ry="12" fill="none" stroke="#c9a0dc" stroke-width="5" />
    <circle r="26" fill="#e8926f" />
    <path d="M-22-11q22 7 44 0" fill="none" stroke="#f5b58f" stroke-width="4" />
    <path d="M-46 0a46 12 0 0 0 92 0" fill="none" stroke="#c9a0dc" stroke-width="5" />
  </g>
);

export const Crater = (): JSX.Element => (
  <>
    <ellipse cx="50" cy="86" rx="46" ry="13" fill="#77739f" />
    <ellipse cx="50" cy="85" rx="35" ry="8" fill="#413d6b" />
  </>
);

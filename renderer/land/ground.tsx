/* Colours are given as `--fill`, which land.css mixes with the evening's shade. */
import type { JSX } from "preact";
import { seededRandom } from "#app/base";
import { depthAt, isInside, type Land } from "#app/land";
import { placed } from "./sky";

interface Props {
  readonly land: Land;
}

const paint = (colour: string): string => `--fill:${colour}`;

function Line({ d, colour, width }: { d: string; colour: string; width: number }): JSX.Element {
  return <path class="line" d={d} style={paint(colour)} stroke-width={width} />;
}

/** One piece of path for every `gap` across the screen. */
const across = ({ aspect }: Land, gap: number, piece: (x: number) => string): string =>
  Array.from({ length: Math.ceil(aspect / gap) + 1 }, (_, index) => piece(index * gap)).join("");

/** Far trees, as a share of the width, a height above the hedge and a size. */
const FAR_TREES = [
  [0.24, 0.012, 0.03],
  [0.285, 0, 0.022],
  [0.73, 0.004, 0.024],
  [0.9, 0.022, 0.036],
  [0.955, 0.012, 0.028],
] as const;

function Hills({ land }: Props): JSX.Element {
  const { aspect: width, horizon, scale, lanes } = land;
  const hedge = lanes.rails - 0.052 * scale;
  const bush = 0.075 * scale;
  return (
    <>
      <path
        style={paint("#b5e0b8")}
        d={`M0 ${horizon - 0.03}q${0.13 * width} -.05 ${0.3 * width} .02t${0.4 * width} 0t${0.3 * width} -.02V1H0z`}
      />
      <path
        style={paint("#97d4a2")}
        d={`M0 ${horizon + 0.035}q${0.25 * width} -.04 ${0.5 * width} -.005t${0.5 * width} -.02V1H0z`}
      />
      {FAR_TREES.map(([share, up, size]) => (
        <g transform={`translate(${share * width} ${hedge - (0.062 + up) * scale}) scale(${size * scale})`}>
          <Line d="M0 0v2.6" colour="#a98467" width={0.26} />
          <path style={paint("#79c48c")} d="M-.6.7a.55.55 0 0 1-.15-1.05.75.75 0 0 1 1.5 0A.55.55 0 0 1 .6.7z" />
        </g>
      ))}
      <path
        style={paint("#5bb274")}
        d={`M0 1V${hedge - 0.014}${across(land, bush, () => `q${bush / 2} ${-0.5 * bush} ${bush} 0`)}V1z`}
      />
      <rect style={paint("#8fd184")} y={hedge + 0.01} width={width} height="1" />
      <path
        style={paint("#9edb8a")}
        d={`M0 ${lanes.path - 0.02}q${0.3 * width} -.025 ${0.55 * width} 0t${0.45 * width} -.005V1H0z`}
      />
      <path
        style={paint("#ade391")}
        d={`M0 ${land.pond.y - 0.01}q${0.2 * width} -.035 ${0.45 * width} 0t${0.55 * width} 0V1H0z`}
      />
    </>
  );
}

function Rails({ land }: Props): JSX.Element {
  const { aspect, lanes, scale } = land;
  const [top, height] = [lanes.rails - 0.021 * scale, 0.028 * scale];
  // The sleepers fan out from the middle, as they would in perspective.
  const sleeper = (x: number): string => `M${x} ${top + 0.002}l${(x - aspect / 2) * 0.018} ${height - 0.004}`;
  return (
    <>
      <rect style={paint("#e6d5ac")} y={top - 0.003} width={aspect} height={height + 0.006} />
      <Line d={across(land, 0.036 * scale, sleeper)} colour="#c09a72" width={0.008 * scale} />
      <Line
        d={`M0 ${top + 0.26 * height}H${aspect}M0 ${top + 0.72 * height}H${aspect}`}
        colour="#8f88ad"
        width={0.004 * scale}
      />
    </>
  );
}

const PETALS = ["#fffaf0", "#ffb3c7", "#fffaf0", "#c9b8ff"];

function Meadow({ land }: Props): JSX.Element {
  const random = seededRandom(5);
  const count = Math.round((20 * land.aspect) / land.scale);
  const top = land.lanes.path - 0.02;
  const plants = Array.from({ length: count }, (_, index) => ({
    x: (land.aspect * (index + random())) / count,
    y: top + (land.roadTop - 0.02 - top) * ((index * 0.382 + 0.15 * random()) % 1),
  })).filter((point) => !isInside(land.pond, point, 0.03));
  return (
    <>
      {plants.map(({ x, y }, index) => (
        <g transform={`translate(${x} ${y}) scale(${0.011 * depthAt(land, y)})`}>
          {index % 3 === 1 ? (
            <>
              <Line
                d="M0-.8v1.6M-.7-.4l1.4.8M-.7.4l1.4-.8"
                colour={PETALS[index % PETALS.length] ?? "#fff"}
                width={0.75}
              />
              <circle r="0.42" style={paint("#ffc94d")} />
            </>
          ) : (
            <Line d="M-.7 0l-.6-1.3M0 0v-1.8M.7 0l.6-1.3" colour="#74c27a" width={0.45} />
          )}
        </g>
      ))}
    </>
  );
}

function Pond({ land: { pond, scale } }: Props): JSX.Element {
  const { x, y, radiusX, radiusY } = pond;
  const at = (right: number, down: number): string => `${x + right * radiusX} ${y + down * radiusY}`;
  const wave = "q.01 .01 .02 0q.01 .01 .02 0";
  return (
    <>
      <ellipse style={paint("#f1e2b6")} cx={x} cy={y + 0.002} rx={radiusX + 0.02} ry={radiusY + 0.012} />
      <ellipse style={paint("#6dbfe6")} cx={x} cy={y} rx={radiusX} ry={radiusY} />
      <ellipse style={paint("#8fd5f3")} cx={x} cy={y + 0.006} rx={radiusX - 0.007} ry={radiusY - 0.006} />
      <Line
        d={[at(-0.62, 0), at(-0.05, -0.45), at(0.3, 0.2), at(-0.25, 0.55)].map((from) => `M${from}${wave}`).join("")}
        colour="#d6f1fc"
        width={0.004}
      />
      <g transform={`translate(${at(0.68, 0.3)}) scale(${0.026 * scale})`}>
        <path style={paint("#62bd7c")} d="M0 0l.9-.2A1 .42 0 1 0 .95.14z" />
        <path style={paint("#ffb3c7")} d="M-.3 0q-.5-.2-.45-.6.3.05.35.2Q-.35-.7-.2-.8q.2.15.2.4.1-.15.35-.2Q.4-.2-.1 0z" />
      </g>
      <g transform={`translate(${at(0.93, -0.35)}) scale(${0.02 * scale})`}>
        <Line d="M0 0q-.1-1.5-.7-2.6M.5.1q0-2 .2-3.3M1 .3q.1-1.2.7-2" colour="#4fa868" width={0.2} />
        <Line d="M-.55-2.3l-.35-.7M.66-2.8l.1-.8" colour="#a9744f" width={0.48} />
      </g>
    </>
  );
}

function Road({ land: { aspect, roadTop } }: Props): JSX.Element {
  return (
    <>
      <rect style={paint("#f1e2b6")} y={roadTop - 0.008} width={aspect} height="1" />
      <rect style={paint("#a9a2c6")} y={roadTop + 0.003} width={aspect} height="1" />
      <rect style={paint("#bcb5d6")} y={roadTop + 0.009} width={aspect} height="1" />
      <path
        class="line"
        style={paint("#f6efdc")}
        d={`M.02 ${(roadTop + 1.006) / 2}H${aspect}`}
        stroke-width="0.006"
        stroke-dasharray=".05 .055"
      />
    </>
  );
}

const APPLES = [
  [-0.62, -0.05],
  [-0.2, -0.55],
  [0.42, -0.4],
  [0.05, 0.08],
  [0.66, 0.22],
  [-0.3, 0.45],
] as const;

function Tree({ land: { tree, lanes } }: Props): JSX.Element {
  const foot = (lanes.path - tree.y) / tree.radiusX;
  const crown = "M-.6.78a.48.48 0 0 1-.28-.9.52.52 0 0 1 .5-.62.54.54 0 0 1 .82.04.5.5 0 0 1 .45.6A.47.47 0 0 1 .6.78Q0 .95-.6.78z";
  return (
    <g transform={placed(tree)}>
      <ellipse style={paint("#86cb7d")} cy={foot} rx="0.7" ry="0.11" />
      <path style={paint("#b08560")} d={`M-.13.5Q-.1 ${foot - 0.2}-.25 ${foot}H.25Q.1 ${foot - 0.2} .13.5z`} />
      <path style={paint("#46a566")} d={crown} />
      <path style={paint("#5fbc78")} d={crown} transform="translate(-.03 -.08) scale(.92 .88)" />
      <Line d="M-.55-.42q.1-.16.28-.14M.15-.68q.14-.04.24.06" colour="#86d294" width={0.06} />
      {APPLES.map(([x, y]) => (
        <circle style={paint("#f2645a")} cx={x} cy={y} r="0.085" />
      ))}
    </g>
  );
}

/** From the far hills to the road. */
export function Ground({ land }: Props): JSX.Element {
  return (
    <g class="lit">
      {[Hills, Rails, Meadow, Pond, Road, Tree].map((Part) => (
        <Part land={land} />
      ))}
    </g>
  );
}

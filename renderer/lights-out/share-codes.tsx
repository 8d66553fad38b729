import { Check, Copy } from "lucide";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { boardsToShare, parsePuzzle, type SharedBoard } from "#app/lights-out";
import type { CornerProps } from "../activity/corner";
import { Field } from "../ui/fields";
import { Icon } from "../ui/icon";
import { useLifetime } from "../ui/lifetime";
import { SAVED_PUZZLE } from "./saved";
import { TinyHouse } from "./tiny-house";

interface RowProps extends CornerProps {
  readonly board: SharedBoard;
  readonly isCopied: boolean;
  readonly onCopied: () => void;
}

function CodeRow({ state: { strings }, bridge, board, isCopied, onCopied }: RowProps): JSX.Element {
  const words = strings.puzzleTab;
  const field = useRef<HTMLInputElement>(null);
  const { grid } = useMemo(() => parsePuzzle(board.code), [board.code]);

  /**
   * The page may write to the clipboard only in a copy event, which it asks main for. The event can come after main's
   * answer, so the focus waits for the event.
   */
  function copy(button: HTMLElement): void {
    function onCopy(event: ClipboardEvent): void {
      event.preventDefault();
      event.clipboardData?.setData("text/plain", board.code);
      button.focus();
      onCopied();
    }
    field.current?.select();
    field.current?.addEventListener("copy", onCopy, { once: true });
    void bridge.edit("copy");
  }

  return (
    <li>
      <TinyHouse grid={grid} />
      <label>
        <span class="help">{words.kinds[board.kind]}</span>
        <span class="unseen">{strings.puzzle.shareCode}</span>
        <input ref={field} type="text" readOnly dir="ltr" value={board.code} />
      </label>
      <button type="button" class="button" onClick={({ currentTarget }) => copy(currentTarget)}>
        <Icon icon={isCopied ? Check : Copy} />
        {isCopied ? words.copied : words.copy}
      </button>
    </li>
  );
}

/** The code of each house that this child has built, been given or begun. */
export function ShareCodes(props: CornerProps): JSX.Element | null {
  const { state, child, loadSaved } = props;
  const words = state.strings.puzzleTab;
  const [boards, setBoards] = useState<readonly SharedBoard[]>();
  const [copied, setCopied] = useState<string>();
  useLifetime(
    (lifetime) =>
      void loadSaved(SAVED_PUZZLE).then((saved) => lifetime.aborted || setBoards(boardsToShare(saved))),
    [child.id],
  );
  if (!boards) return null;
  return (
    <Field label={words.codes} help={words.codesHelp}>
      {boards.length === 0 ? (
        <p class="help">{words.noCodes}</p>
      ) : (
        <ul class="share-codes">
          {boards.map((board) => (
            <CodeRow
              key={board.code}
              {...props}
              board={board}
              isCopied={board.code === copied}
              onCopied={() => setCopied(board.code)}
            />
          ))}
        </ul>
      )}
    </Field>
  );
}

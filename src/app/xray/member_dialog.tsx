import type { JSX } from "preact";
import type { Playback } from "../../runs/playback.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import type { MemberInfo } from "../../xray/source_index.ts";
import { whyNotSwitchOff } from "../../xray/what_if.ts";
import { CodeView } from "../code/code_view.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { addBreak } from "./add_break.ts";
import { CallForm } from "./call_form.tsx";
import { setHidden } from "./hidden_members.ts";

interface MemberDialogProps {
  readonly playback: Playback;
  readonly hierarchy: Hierarchy;
  readonly member: MemberInfo;
  readonly onWhatIf: (id: string) => void;
  readonly onClose: () => void;
}

/** A method or field's source, and all that can be done with it. */
export function MemberDialog(
  { playback, hierarchy, member, onWhatIf, onClose }: MemberDialogProps,
): JSX.Element {
  const { id, span, kind, owner, isAbstract } = member;
  const followed = playback.frame?.actors.find((actor) => actor.id === playback.watching?.follow);
  const isCode = kind !== "field" || member.holdsFunction === true;
  const andClose = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const whyNoWhatIf = whyNotSwitchOff(member, hierarchy);
  return (
    <Dialog title={id} onClose={onClose}>
      <CodeView
        code={hierarchy.fileText(span.file)}
        only={span}
        label={`The source of ${id}`}
        numbered
      />
      {isCode && kind !== "setter" && !member.isStatic && followed &&
        hierarchy.descendsFrom(followed.kind, owner) && (
        <CallForm
          playback={playback}
          hierarchy={hierarchy}
          member={member}
          receiver={followed}
          onCalled={onClose}
        />
      )}
      <div class="row">
        {isCode && !isAbstract && (
          <button
            type="button"
            onClick={andClose(() => addBreak(playback, id))}
          >
            <Icon name="stop" />Pause when it runs
          </button>
        )}
        {isCode && whyNoWhatIf === undefined && (
          <button
            type="button"
            onClick={andClose(() => onWhatIf(id))}
          >
            <Icon name="fork" />What if it were gone?
          </button>
        )}
        <button type="button" onClick={andClose(() => setHidden(id, true))}>
          <Icon name="hide" />Hide it
        </button>
      </div>
      {isCode && whyNoWhatIf && <p class="faint">It cannot be switched off. {whyNoWhatIf}</p>}
    </Dialog>
  );
}

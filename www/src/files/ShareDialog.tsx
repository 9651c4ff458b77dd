import type { JSX } from "preact";
import { writeLink } from "../core";
import { currentLink } from "../state/address";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { TextInput } from "../ui/TextInput";
import { fileWords } from "../words/files";
import { homeworkWords } from "../words/homework";
import { QrCode } from "./QrCode";
import { address, isHosted, shareable, typedAddress } from "./sharing";

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = fileWords();
  const link = { ...currentLink.value, view: "" };
  // A link has every quote and bracket percent-encoded already.
  const embedded = shareable({ ...link, view: "embed" }).replaceAll("&", "&amp;");
  const type = (text: string): void => {
    typedAddress.value = text;
  };
  return (
    <Dialog title={say.share} class="broad" onClose={onClose}>
      <div class="sharing">
        <div>
          {address.value && <CopyBox label={say.link} text={shareable(link)} />}
          <CopyBox label={say.code} text={writeLink(link)} />
          <CopyBox
            label={homeworkWords().practiceLink}
            text={shareable({
              ...link,
              view: "practice",
              mode: link.stones ? "predict" : "play",
              options: [],
              step: 0,
              scene: "",
            })}
          />
          <p class="hint">{homeworkWords().noSecrets}</p>
          {address.value && (
            <CopyBox
              label={say.embed}
              text={`<iframe src="${embedded}" title="winlose" width="100%" height="560" allow="fullscreen"></iframe>`}
            />
          )}
          {!isHosted && (
            <>
              <p class="hint">{say.needsAddress}</p>
              <TextInput
                label={say.address}
                placeholder="https://example.org/winlose.html"
                value={typedAddress.value}
                onInput={type}
              />
              {typedAddress.value.trim() !== "" && !address.value && (
                <p class="problems" data-testid="error">
                  {say.badAddress}
                </p>
              )}
            </>
          )}
        </div>
        {address.value && <QrCode text={shareable(link)} />}
      </div>
    </Dialog>
  );
}

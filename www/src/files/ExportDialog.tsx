import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeGames, writeJudgeText, writeSheet } from "../core";
import { resultOf, task } from "../core/task";
import { currentLink } from "../state/address";
import { lesson } from "../state/modes";
import { language } from "../state/preferences";
import { stoneDraft, tournamentDraft } from "../state/work";
import { Button } from "../ui/Button";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Pending";
import { fileWords } from "../words/files";
import { download } from "./download";
import { PICTURES, type Picture, pictureOf, svgText, toPng, toSvg } from "./picture";

const writingTable = task("writeTable", () => [stoneDraft.value, language.value] as const);
const table = resultOf(writingTable);

export function ExportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const say = fileWords();
  const [pictures] = useState(() => (Object.keys(PICTURES) as Picture[]).filter(pictureOf));
  const draft = tournamentDraft.value;
  const savePicture = async (name: Picture, kind: "svg" | "png"): Promise<void> => {
    const source = pictureOf(name);
    const content = source && (kind === "svg" ? svgText(toSvg(source)) : await toPng(toSvg(source)));
    if (content) download(`winlose-${name}.${kind}`, content, kind === "svg" ? "image/svg+xml" : "image/png");
  };
  return (
    <Dialog title={say.export} onClose={onClose}>
      <div class="row">
        {lesson.value === "tournament" ? (
          <>
            <Button onClick={() => download("tournament.csv", writeSheet(draft, language.value), "text/csv")}>
              {say.sheet}
            </Button>
            <Button onClick={() => download("tournament.txt", writeJudgeText(draft))}>{say.judgeText}</Button>
          </>
        ) : (
          <Button idle={!table.value} onClick={() => download("stones.csv", table.value ?? "", "text/csv")}>
            {say.tableCsv}
          </Button>
        )}
        <Button
          onClick={() =>
            download(
              `${lesson.value}.json`,
              writeGames([{ name: "", link: currentLink.value }]),
              "application/json",
            )
          }
        >
          {say.json}
        </Button>
      </div>
      {lesson.value === "tournament" ? (
        <CopyBox label={say.judgeText} text={writeJudgeText(draft)} rows={4} />
      ) : (
        <Pending state={writingTable.value} />
      )}
      {pictures.map((name) => (
        <div key={name} class="row">
          <span class="grow">{say.pictures[name]}</span>
          {(["svg", "png"] as const).map((kind) => (
            <Button
              key={kind}
              label={`${say.pictures[name]}: ${kind.toUpperCase()}`}
              onClick={() => savePicture(name, kind)}
            >
              {kind.toUpperCase()}
            </Button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}

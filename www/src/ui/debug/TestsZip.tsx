import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../platform/download";
import { resultOf } from "../../platform/store";
import { debugWords } from "../../words/debug";
import { Button } from "../Button";
import { useStore } from "../useStore";

/** Saves the files that `winlose tests` writes. */
export function TestsZip({ problem }: { problem: string }): JSX.Element {
  const store = useStore();
  const [isWorking, setWorking] = useState(false);
  const save = async (): Promise<void> => {
    setWorking(true);
    const { zipOf } = await import("./zip");
    const task = store.query("tests", problem);
    const error = task.kind === "waiting" ? await store.jobs.awaited(task.job) : undefined;
    const files = resultOf(store.query("tests", problem));
    setWorking(false);
    if (files) download(`${problem}-tests.zip`, zipOf(files), "application/zip");
    else store.message.value = { error: error ?? { kind: "crashed" } };
  };
  return (
    <Button disabled={isWorking} onClick={save}>
      {debugWords().zip}
    </Button>
  );
}

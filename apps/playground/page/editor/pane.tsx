import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, CopyButton, IconButton } from "../components/buttons.js";
import { Notice } from "../components/messages.js";
import { download } from "../download.js";
import { chosenFile, edit, editedFiles, openFile, outline, texts } from "../policies.js";
import { t } from "../words/index.js";
import { asSaved, baseName, isFromPack, loaded } from "../workspace.js";
import { Problems } from "./problems.js";

/** The chosen policy, its bases, and any other file that is open or holds edits. */
function FileTabs(): JSX.Element {
  const chain = outline.value?.chain ?? [chosenFile.value];
  const files = [...new Set([...chain, ...editedFiles.value, openFile.value])];
  const isAmbiguous = (file: string): boolean =>
    isFromPack(file) || files.some((other) => other !== file && baseName(other) === baseName(file));
  return (
    <nav class="tabs files" aria-label={t().editor.files}>
      {files.map((file) => (
        <button
          type="button"
          key={file}
          title={file}
          aria-current={file === openFile.value}
          onClick={() => (openFile.value = file)}
        >
          {isAmbiguous(file) ? file : baseName(file)}
          {editedFiles.value.includes(file) && <span class="dot" role="img" aria-label={t().editor.edited} />}
        </button>
      ))}
    </nav>
  );
}

function FileActions(): JSX.Element {
  const file = openFile.value;
  const text = texts.value.files[file] ?? "";
  return (
    <div class="file-actions">
      {editedFiles.value.includes(file) && (
        <IconButton icon="undo" label={t().editor.undo} onClick={() => edit(file, loaded.files[file] ?? "")} />
      )}
      <CopyButton look="quiet" text={text} />
      <Button look="quiet" icon="download" onClick={() => download(baseName(file), asSaved(file, text))}>
        <span>{t().download}</span>
      </Button>
    </div>
  );
}

export function EditorPane(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // CodeMirror is most of the page's own code, so the first paint doesn't wait for it.
    import("./editor.js").then(({ mountEditor }) => host.current && mountEditor(host.current));
  }, []);
  return (
    <section class="editor-pane" aria-label={t().editor.title}>
      <div class="bar">
        <FileTabs />
        <FileActions />
      </div>
      {isFromPack(openFile.value) && <Notice>{t().editor.fromPack}</Notice>}
      <div class="editor" ref={host} />
      <Problems />
    </section>
  );
}

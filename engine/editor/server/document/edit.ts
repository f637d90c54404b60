import type { FileChanges } from '../../../model/edits.ts';
import { Refusal } from '../../../model/refusal.ts';
import { count } from '../../../model/text.ts';
import { applyEdits, replaceBody } from '../../../source/write/apply.ts';
import { readRawText } from '../../../system/text.ts';
import type { EditRequest } from '../../protocol.ts';
import type { Draft } from '../draft/draft.ts';
import { EditRefusal } from '../refusal.ts';
import type { SiteView } from '../site-view.ts';
import { openDocument } from './document.ts';
import { planEdit, type Write } from './plan.ts';
import { pagesShowing, sharingAt } from './shared.ts';
import { type DocumentSource, readDocumentSource, versionOf } from './source.ts';
import { typedEdits, type Typing, typingOf } from './typing.ts';
import { valueOf } from './value.ts';

/** Makes all of a request's edits in the draft, or refuses it. */
export function editDocument(draft: Draft, view: SiteView, request: EditRequest): void {
  const { file, version, body } = request;
  const source = openDocument(view, file);
  function refuseOutdated(): void {
    if (versionOf(view.context.folder, source.files) !== version)
      throw new EditRefusal(`${file} has been changed elsewhere meanwhile.`, 'outdated');
  }
  refuseOutdated();
  if (source.tree.node.kind !== 'mapping' && source.tree.node.kind !== 'empty')
    throw new Refusal(`${file} cannot be read. Correct it in a text editor first.`, 409);
  if (body !== undefined && source.kind !== 'article')
    throw new Refusal('Only an article has a body.');
  const typing = typingOf(request, draft);
  const details = {
    shows: { before: file, after: file },
    typing: typing && { field: typing.field, at: Date.now(), place: typing.place },
  };
  // Once more, since a text editor may have saved the file while this was worked out.
  draft.change(editedTexts(source, view, request, typing), details, refuseOutdated);
}

function editedTexts(
  opened: DocumentSource,
  view: SiteView,
  request: EditRequest,
  typing?: Typing,
): FileChanges {
  const { context } = view;
  const { file, body } = request;
  const { language } = opened;
  const untyped = typing?.texts ?? [];
  const changes = new Map(untyped);
  const unsaved = new Map([...context.folder.unsaved, ...untyped]);
  let source: DocumentSource | undefined =
    changes.size > 0 ? readDocumentSource(context, file, unsaved) : opened;
  const textOf = (name: string) => readRawText({ dir: context.folder.dir, unsaved }, name).text;
  const put = (name: string, text: string) =>
    [changes, unsaved].map((each) => each.set(name, text));
  const due = (typing ? typedEdits(request, typing, source.tree) : request.edits).toReversed();
  for (let edit; (edit = due.pop());) {
    source ??= readDocumentSource(context, file, unsaved);
    const value = valueOf(source.tree, source.schema, context.blocks);
    const { writes, next = [] } = planEdit(source, value, edit);
    if (!request.changeShared) refuseShared(writes, source, view);
    for (const write of writes) {
      // A translator must not change the main language, so its shared file is copied.
      const { folder } = language.scope;
      const target = write.file.startsWith(folder) ? write.file : folder + write.file;
      const text = textOf(write.file);
      put(target, applyEdits(text, target, [write.edit]));
      source = undefined;
    }
    due.push(...next.toReversed());
  }
  if (body !== undefined) put(file, replaceBody(textOf(file), body));
  return changes;
}

function refuseShared(writes: Write[], source: DocumentSource, { checked }: SiteView): void {
  const [sharing] = writes
    .flatMap(({ changes }) => changes)
    .flatMap((place) => sharingAt(source, place) ?? []);
  if (!sharing) return;
  const { via, name, file } = sharing;
  const pages = count(pagesShowing(file, source, checked), 'page');
  const message =
    via === 'include'
      ? `This comes from ${name}, and shows on ${pages}.`
      : `This is written once, as "${name}", and shows in several places on ${pages}.`;
  throw new EditRefusal(message, 'shared');
}

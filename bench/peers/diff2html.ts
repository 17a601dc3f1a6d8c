import 'diff2html/bundles/css/diff2html.min.css';
import { html } from 'diff2html';
import type { Prepare } from './main';

/** With no syntax colours, which would only add to its time. */
export const prepare: Prepare = async (viewer) => (patch) => {
  viewer.innerHTML = html(patch, { outputFormat: 'side-by-side', drawFileList: false });
};

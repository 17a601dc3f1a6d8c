import { Refusal } from '../../patch/refusal';

export interface Sample {
  /** Of its file in public/samples. */
  readonly name: string;
  readonly title: string;
  readonly story: string;
}

export const SAMPLES: readonly Sample[] = [
  { name: 'both-directions', title: 'Both directions', story: 'A small cleanup in which one rewrite drops a &.' },
  { name: 'many-repeats', title: 'Many repeats', story: 'Two commits whose rewrites fold into a few patterns.' },
  { name: 'spell-out-types', title: 'Spelled-out types', story: 'Loops lose their auto, and one gains a hidden copy.' },
];

export async function fetchSample({ name }: Sample): Promise<string> {
  const response = await fetch(`samples/${name}.patch`);
  if (!response.ok) throw new Refusal(`The sample could not be loaded (${response.status}).`);
  return response.text();
}

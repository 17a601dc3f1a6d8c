import type { Author } from '../../review/work';

export function nameOf({ name }: Author): string {
  return name === '' ? 'an unnamed reviewer' : name;
}

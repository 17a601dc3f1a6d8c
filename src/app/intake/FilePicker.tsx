import { type ComponentProps, useRef } from 'react';
import { bringFiles } from './bring';

/** A button that opens the browser's file dialog. */
export function FilePicker(button: ComponentProps<'button'>) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          bringFiles([...(target.files ?? [])]);
          // Otherwise picking the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}

import { type ComponentType, useEffect, useState } from 'react';
import { reportProblem } from '../state/notice';

type Later<Props> = ComponentType<Props> & { readonly preload: () => Promise<void> };

/**
 * A component whose code is loaded when it is first shown or preloaded. `lazy` will not do: once Suspense has shown
 * a fallback, React holds the content back for 300 ms.
 */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>): Later<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function preload() {
    loaded ??= await load();
  }

  function Later(props: Props) {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      if (!Loaded) preload().then(() => setLoaded(() => loaded), reportProblem);
    }, [Loaded]);
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Later, { preload });
}

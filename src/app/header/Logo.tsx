export function Logo({ size = 32 }: { readonly size?: number }) {
  return <img src="icon.svg" alt="" width={size} height={size} />;
}

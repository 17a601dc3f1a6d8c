interface Props<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

/** A native select over values of any type. */
export function Select<Value>({ label, value, options, onChange }: Props<Value>) {
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option[0]);
  }

  return (
    <label className="select row">
      <span className="soft">{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => choose(event.target.selectedIndex)}
      >
        {options.map(([, title], index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

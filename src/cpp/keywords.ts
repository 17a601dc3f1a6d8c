function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The words of which a fundamental type is made, such as `unsigned long long`. */
export const FUNDAMENTAL_WORDS = words(`
  bool char char8_t char16_t char32_t double float int long short signed unsigned void wchar_t __int64 __int128`);

/** Words that stand among a declaration's type without being part of it. */
export const SPECIFIERS = words(`
  consteval constexpr constinit explicit export extern friend inline mutable register static thread_local virtual`);

/** Words that say what kind of name follows. */
export const ELABORATORS = words('class enum struct typename union');

export const KEYWORDS: ReadonlySet<string> = new Set([
  ...FUNDAMENTAL_WORDS,
  ...SPECIFIERS,
  ...ELABORATORS,
  ...words(`
    alignas alignof and and_eq asm auto bitand bitor break case catch co_await co_return co_yield compl concept const
    const_cast continue decltype default delete do dynamic_cast else false for goto if namespace new noexcept not
    not_eq nullptr operator or or_eq private protected public reinterpret_cast requires return sizeof static_assert
    static_cast switch template this throw true try typedef typeid using volatile while xor xor_eq`),
]);

// What a name gives away. Without the headers any name could be an alias, so these only weigh how it looks.
import { isPointer, printBase, type Type } from './type';

/** Standard classes and templates that are no alias of one another. */
const STANDARD_CLASSES = new Set(
  `any array atomic bitset complex deque forward_list function initializer_list list lock_guard map multimap multiset
  nullopt_t nullptr_t optional pair priority_queue queue reference_wrapper scoped_lock set shared_ptr span stack string
  string_view stringstream istringstream ostringstream ifstream ofstream thread tuple u16string u32string unique_lock
  unique_ptr unordered_map unordered_multimap unordered_multiset unordered_set variant vector weak_ptr wstring
  wstring_view`.split(/\s+/),
);
const PLAIN_STANDARD_CLASS = /string|stream|^(?:any|thread|null\w+)$/;
const QT_CLASSES = new Set(['QString', 'QByteArray', 'QVariant', 'QChar', 'QLatin1String', 'QPointer', 'QUrl']);
const SMART_POINTER =
  /^(?:unique|shared|scoped|auto|intrusive)_(?:ref)?ptr$|^(?:Q(?:Scoped|Shared)Pointer|(?:Ref|nsCOM|IntrusiveRefCnt)Ptr|sk_sp)$/;
const LAZY_SCOPE = /^(?:::)?(?:Eigen|arma|blaze|xt|boost::multiprecision)::/;
const LAZY_CLASS = /^(?:(?:Matrix|(?:Row)?Vector|Array)[X2-4]{1,2}c?[fdi]|mp[zqf]_class|cpp_int|valarray)$/;
/** Eigen's numbers, rotations and transforms, whose operators return plain values. */
const EAGER_CLASS = /^(?:Index$|Quaternion|AngleAxis|Isometry|Affine|Transform$)/;
const PROXY_CLASS = new RegExp(
  [
    '(?:_Bit_reference|__bit_reference|_Vb_reference|bitset<\\d+>::reference|QStringBuilder|Q(?:Char|Byte|Bit)Ref)$',
    '^Eigen::(?:Cwise|Product|Block|VectorBlock|Transpose|Inverse|Solve|Diagonal$|ArrayWrapper|MatrixWrapper)',
    '^(?:std::_Expr|__gmp_expr|boost::multiprecision::detail::expression)$',
  ].join('|'),
);

const ALIAS_ENDING =
  /(?:_t|_type|^type|Type|Ty|[a-z]T|Alias|[Pp]tr|Pointer|pointer|Ref|[Rr]eference|Handle|[Ii]terator|Iter|^duration|^time_point)$/;
/** `Vector3d`, `MatrixXf`, `Vec2`: the usual short names for instances of a template. */
const DIMENSIONS = /(?:\d[a-z]?|Xc?[fdi])$/;
/** `quint32`, `u8`, `xmlChar`, `Scalar`. */
const NUMBER_NAME =
  /(?:^[a-z]{0,6}(?:int|char|byte|long|short|real|size|off)|Int|Char|Byte|Long|Float|Real|Scalar|Index|Id|Word|^[uisf](?=\d))\d*$/;
/** A template parameter, a macro or a constant: `T`, `TValue`, `DWORD`, `kSize`. */
const STAND_IN = /^(?:(?:[TUVKNM]\d?|[A-Z][A-Z_]{2}[A-Z\d_]*|[Ss]elf|[Ss]uper)$|[Tk][A-Z])/;
const BINDING_ENDING = /(?:^type|[Rr]ef|[Rr]eference|ref_t|[Rr]eference_type)$/;
const WORD = /[A-Z]?[a-z]{3,}/g;

/** A class that everybody knows, which is therefore no alias of a number, a pointer or another such class. */
export function isKnownClass(type: Type): boolean {
  if (type.kind !== 'named') return false;
  return type.scope === 'std::' ? STANDARD_CLASSES.has(type.name) : type.scope === '' && QT_CLASSES.has(type.name);
}

export function isSmartPointer(type: Type): boolean {
  return type.levels.length === 1 && SMART_POINTER.test(type.name);
}

/** Whether a name may hide a `&` or a `const` of its own, as `const_reference` and `decltype(x)` do. */
export function mayHideBinding(type: Type): boolean {
  if (type.kind !== 'named') return type.kind === 'opaque';
  return type.arguments ? type.name.endsWith('_t') : BINDING_ENDING.test(type.name);
}

/** Whether it is open if a declaration of this type is a reference, or const. */
export function hidesBinding(type: Type): boolean {
  return type.reference === '' && !isPointer(type) && mayHideBinding(type);
}

/** Whether `alias` looks like another name for `target`, as `Pet::Ptr`, `value_type` and `PetList` can. */
export function looksLikeAlias(alias: Type, target: Type): boolean {
  if (alias.kind !== 'named' || isKnownClass(alias)) return false;
  if (ALIAS_ENDING.test(alias.name) || NUMBER_NAME.test(alias.name) || STAND_IN.test(alias.name)) return true;
  // Members of templates, and short names for their instances, are nearly always aliases.
  if (alias.scope.includes('<')) return true;
  if (isKnownClass(target)) return !/^(?:initializer_list|null\w+)$/.test(target.name);
  return flattens(alias, target) || abbreviates(alias, target);
}

/** `Pet::Tag` for `PetTag`. */
function flattens({ scope, name }: Type, target: Type): boolean {
  return name.length < target.name.length && (scope + name).replaceAll('::', '').endsWith(target.name);
}

/** `PetList` for `List<Pet>`. */
function abbreviates(alias: Type, target: Type): boolean {
  if (alias.arguments || !target.arguments) return false;
  if (DIMENSIONS.test(alias.name)) return true;
  const instance = printBase(target).toLowerCase();
  return (alias.name.match(WORD) ?? []).some((word) => instance.includes(word.toLowerCase()));
}

/** Whether a name written without arguments is a class template's; null where it is not known. */
export function isKnownTemplate(type: Type): boolean | null {
  if (isKnownClass(type)) return type.scope === 'std::' && !PLAIN_STANDARD_CLASS.test(type.name);
  return type.scope === 'std::' ? true : null;
}

/** A matrix or a big number, whose operators return expression templates. */
export function isLazyClass(type: Type): boolean {
  if (type.scope === 'cv::') return type.name === 'Mat' || type.name === 'Mat_';
  if (type.kind !== 'named' || EAGER_CLASS.test(type.name)) return false;
  return LAZY_SCOPE.test(type.scope) || LAZY_CLASS.test(type.name);
}

/** A class, as a compiler prints it, whose objects stand for a value that lives elsewhere or is not computed yet. */
export function isProxyClass(type: Type): boolean {
  return type.levels.length === 1 && PROXY_CLASS.test(type.scope + type.name);
}

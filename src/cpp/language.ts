export type Language = 'cpp' | 'c' | 'other';

/** C++ and the dialects that share its `auto`: CUDA, HIP, SYCL, Metal, Objective-C++ and Arduino. */
const CPP_EXTENSIONS = new Set(
  `cc cpp cxx c++ cp cppm ccm cxxm ixx h hh hpp hxx h++ inc inl ipp tcc tpp txx ic icc impl def
   cu cuh hip sycl metal mm ino`.split(/\s+/),
);

/** A build system's template, such as `config.h.in`, is in the language of the file that it makes. */
const EXTENSION = /\.([\w+]+?)(?:\.in)?$/;

/** Headers in the manner of the standard library's have no extension. */
const STANDARD_HEADER = /(?:^|\/)(?:include|inc)\/(?:[\w-]{1,64}\/){0,8}[a-z_]\w*$/;

/** A hunk with no file name is read as C++, and so is a `.h` file. */
export function languageOf(path: string | null): Language {
  if (path === null) return 'cpp';
  const extension = EXTENSION.exec(path)?.[1];
  if (extension === undefined) return STANDARD_HEADER.test(path) ? 'cpp' : 'other';
  if (extension === 'c' || extension === 'm') return 'c';
  return extension === 'C' || CPP_EXTENSIONS.has(extension.toLowerCase()) ? 'cpp' : 'other';
}

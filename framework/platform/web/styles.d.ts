// esbuild is told to load a style sheet as its text.
declare module '*/touch.css' {
  const text: string;
  export default text;
}

export function showSparring(): Promise<unknown> {
  return Promise.reject(new Error("Sparring is not built yet."));
}

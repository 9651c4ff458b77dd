import { useEffect, useState } from "preact/hooks";

const REST_MS = 150;

/** `value`, once it has stopped changing. Values that read the same are the same. */
export function useRested<T>(value: T): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), REST_MS);
    return () => clearTimeout(timer);
  }, [String(value)]);
  return rested;
}

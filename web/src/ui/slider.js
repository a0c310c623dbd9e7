/** @import { Param, Slider } from "../types" */

/** @type {Record<Slider["scale"], [(value: number) => number, (place: number) => number]>} */
const scales = {
  linear: [(value) => value, (place) => place],
  log: [Math.log, Math.exp],
  nines: [(value) => -Math.log(1 - value), (place) => 1 - Math.exp(-place)],
};

/**
 * Converts between a key's values and the notches of its slider.
 * @param {Param} param
 * @param {Slider} slider
 * @param {number} automatic the value that a relative slider's span is a multiple of
 */
export function sliderScale(param, slider, automatic) {
  const [toPlace, toValue] = scales[slider.scale];
  const unit = slider.relative ? automatic || 1 : 1;
  const [low, high] = [toPlace(slider.from * unit), toPlace(slider.to * unit)];
  const notches = param.kind === "whole" && slider.scale === "linear" ? high - low : 100;

  /** @param {number} value */
  const tidy = (value) => {
    if (param.even) return 2 * Math.round(value / 2);
    if (slider.scale === "nines") return Number((1 - Number((1 - value).toPrecision(2))).toFixed(10));
    if (slider.scale === "linear") return Number(value.toFixed(10));
    const short = Number(value.toPrecision(param.kind === "whole" ? 2 : 3));
    return param.kind === "whole" ? Math.round(short) : short;
  };
  return {
    notches,
    /** @param {number} notch */
    value: (notch) => tidy(toValue(low + ((high - low) * notch) / notches)),
    /** @param {number} value */
    notch: (value) =>
      Math.max(0, Math.min(notches, Math.round(((toPlace(value) - low) / (high - low)) * notches) || 0)),
  };
}

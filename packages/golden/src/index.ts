export { comparePictures, type PictureDifference, type PictureOptions } from "./picture/compare.ts";

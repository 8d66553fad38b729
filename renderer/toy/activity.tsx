import "./toy.css";

export { mountToy as mount } from "./toy";

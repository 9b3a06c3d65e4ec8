// The project starts here. Add classes on the diagram, or in files of their own.

console.log("Hello!");

/** A teacher's lesson with each of the kinds of question that are not a single choice. */
export const KINDS_LESSON = `# Kinds

## Type it
<!-- former title: Write it -->

~~~predict
question: What is printed?
kind: typed
options:
  - { say: "\`Woof 2\`", right: true, why: The override runs. }
  - { say: Hello 2, why: The superclass's version is overridden. }
~~~

## Choose several

~~~predict
question: Which can a subclass use?
kind: several
options:
  - { say: public, right: true, why: Any code can. }
  - { say: private, why: Only the class itself can. }
  - { say: protected, was: guarded, right: true, why: That is its purpose. }
~~~

## Put in order

~~~predict
question: In which order do the constructors finish?
kind: order
options:
  - { say: Animal, why: The top class is built first. }
  - say: Dog
  - say: Puppy
~~~
`;

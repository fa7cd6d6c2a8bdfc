// Text that would be markup in a page, a comment or AsciiDoc, if it were let through.
def cl_markup : Extension {
  let Summary = "</script><img src=x onerror='injected=1'>";
  let Link = "javascript:injected=1";
}
let For = (each Types<[Int, Float]>:$T) in
def : Builtin<"T markup(T x, T constructor)", (fallback), "<b>bold</b> & *stars* | {name} ]"> {
  let Fallback = "return x;";
}
def : Macro<"__proto__", "1">;
def : Doc<"markup"> {
  let Details = [{
    Ends a comment */ and a line \

    include::missing.adoc[]

    |==== +++<i>raw</i>+++ <<nowhere>> (C) -- ... a__b__c `a|b]` ünïcode

    // no comment
  }];
  let Parameters = ["x: `<u>`_under_"];
}

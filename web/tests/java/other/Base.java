package other;

/** Its package's own methods are not overridden from outside. */
public class Base {
    String hidden() { return "Base.hidden"; }
    String opened() { return "Base.opened"; }
    public String both() { return hidden() + " " + opened(); }

    public static class Opener extends Base {
        @Override public String opened() { return "Opener.opened"; }
    }
}

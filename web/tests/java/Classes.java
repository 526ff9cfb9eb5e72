import java.lang.reflect.Array;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;

/** Initialisation, inheritance, enums and records. */
class Classes {
    static int note(String text) {
        Show.show(text);
        return text.length();
    }

    interface Plain { int A = note("Plain"); }
    interface Named { int B = note("Named"); default String name() { return "Named " + own(); } private String own() { return "own"; } }
    interface Renamed extends Named { default String name() { return "Renamed " + Named.super.name(); } }
    static class Parent implements Plain, Named {
        static final String CONSTANT = "constant";
        static int count = note("Parent");
        int size = 1;
        Parent() { note("sees " + describe()); }
        String describe() { return "Parent"; }
        private String secret() { return "Parent.secret"; }
        String tell() { return secret(); }
    }
    static class Child extends Parent implements Renamed, Cloneable {
        static { note("Child"); }
        long size = 2;
        String describe() { return "Child " + size + " " + super.size + " " + super.describe(); }
        String secret() { return "Child.secret"; }
        Child copy() throws CloneNotSupportedException { return (Child) clone(); }
    }
    static class First { static int value = Second.value + 1; }
    static class Second { static int value = First.value + 10; }
    static class Broken { static int value = 1 / (note("Broken") - 6); }
    static class Outsider extends other.Base.Opener {
        String hidden() { return "Outsider.hidden"; }
        @Override public String opened() { return "Outsider.opened"; }
    }
    class Inner { int 값$ = 3; }

    enum Move { RIGHT { int step() { return 1; } }, DOWN; int step() { return 2; } }
    sealed interface Shape permits Cell, Nothing {}
    record Cell(int row, long paths, double share, float part, char sign, byte low, short half, boolean isWet, String name, List<Integer> rest) implements Shape {}
    record Nothing() implements Shape {}

    public static void main(String[] arguments) throws Exception {
        Show.show(Parent.CONSTANT, new Child[1].length, Child.class.getName());
        Show.show(Child.count);
        Child child = new Child();
        Child copy = child.copy();
        copy.size++;
        Show.show(child.describe(), copy.describe(), ((Parent) child).size, child.name(), new Parent().name(), child.tell(), Child.A, new Outsider().both());
        Show.show(First.value, Second.value, new Classes().new Inner().값$);
        Show.result(() -> Broken.value);
        Show.result(() -> Broken.value);
        Show.result(() -> new Classes().clone());

        Show.show(Move.valueOf("RIGHT").step(), Move.DOWN.step(), Move.RIGHT.getDeclaringClass(), EnumSet.allOf(Move.class), new EnumMap<>(java.util.Map.of(Move.DOWN, 1)));
        Show.result(() -> Move.valueOf("UP"));
        Cell cell = new Cell(1, 1L << 40, Double.NaN, -0f, '가', (byte) -1, (short) 2, true, null, List.of(1));
        Cell same = new Cell(1, 1L << 40, Double.NaN, -0f, '가', (byte) -1, (short) 2, true, null, List.of(1));
        Cell other = new Cell(1, 1L << 40, Double.NaN, 0f, '가', (byte) -1, (short) 2, true, null, List.of(1));
        Show.show(cell, cell.hashCode(), cell.equals(same), cell.equals(other), cell.equals(null), cell.equals(""), new Nothing(), new Nothing().hashCode(), new Nothing().equals(new Nothing()));

        class Local {}
        for (Class<?> type : new Class<?>[] {int.class, void.class, long[][].class, Child[].class, Named.class, Child.class, Local.class, new Object() {}.getClass(), Object.class}) {
            Show.show(type, type.getSimpleName(), type.getSuperclass(), type.getComponentType(), type.isArray(), type.isPrimitive(), type.isInterface(),
                type.isInstance(child), type.isInstance(null), type.isAssignableFrom(Child.class), Object.class.isAssignableFrom(type), type.getEnumConstants());
        }
        Object array = Array.newInstance(long.class, 2);
        Show.show(Array.getLength(array), Array.get(array, 1), Array.get(new char[] {'x'}, 0), Array.get(new boolean[] {true}, 0), Array.get(new String[] {"s"}, 0));
        Show.failure(() -> Array.get(array, 2));
        Show.failure(() -> Array.getLength("text"));
        Show.show(child.hashCode() == System.identityHashCode(child), child.hashCode() != copy.hashCode(), System.identityHashCode(null));
        Show.show("ab" == "a" + "b", new String("ab") == "ab", new String("ab").intern() == "ab", Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128));
    }
}

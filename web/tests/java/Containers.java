import java.awt.Point;
import java.lang.ref.WeakReference;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.*;

/** The collections, under the same seeded operations. */
class Containers {
    /** Arrays of each type that differ only at one index: whole, and from their second elements on. */
    static void compareArrays(int length, int at) {
        boolean[] flags = new boolean[length];
        byte[] bytes = new byte[length];
        char[] chars = new char[length];
        short[] shorts = new short[length];
        int[] ints = new int[length];
        long[] longs = new long[length];
        float[] floats = new float[length];
        double[] doubles = new double[length];
        flags[at] = true;
        longs[at] = ints[at] = shorts[at] = bytes[at] = -1;
        chars[at] = 'x';
        doubles[at] = floats[at] = at % 2 == 0 ? -0f : Float.NaN;
        Show.show(Arrays.mismatch(flags, new boolean[length]), Arrays.compare(bytes, new byte[length]), Arrays.mismatch(chars, new char[length]), Arrays.mismatch(shorts, new short[length]),
            Arrays.equals(ints, new int[length]), Arrays.equals(longs, new long[length]), Arrays.mismatch(floats, new float[length]), Arrays.compare(doubles, new double[length]));
        Show.show(Arrays.mismatch(longs, 1, length, longs, 0, length - 1), Arrays.mismatch(chars, 1, length, new char[length], 1, length), Arrays.equals(doubles, doubles.clone()), Arrays.equals(longs, longs.clone()));
    }

    public static void main(String[] arguments) {
        Random random = new Random(7);
        List<Map<Object, Long>> maps = List.of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new Hashtable<>(), new ConcurrentHashMap<>());
        for (Map<Object, Long> map : maps) {
            for (int turn = 0; turn < 3000; turn++) {
                // These keys collide, so that buckets become trees.
                long key = random.nextInt(200) * 1024L;
                if (random.nextInt(4) == 0) map.remove(key);
                else map.merge(key, random.nextLong(), Long::sum);
            }
            Show.show(new TreeMap<>(map), map.hashCode(), map.computeIfAbsent(-1L, key -> 2L));
        }
        // These have one hash, so a bucket's order shows whether it is sorted by `compareTo`.
        Set<Object> alike = new HashSet<>();
        for (long key = 40; key > 0; key--) alike.add(key * 7 % 41 * 0x100000001L);
        Show.show(alike, alike.contains(null));
        List<Collection<Integer>> collections = List.of(new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new PriorityQueue<>(), new Stack<>(), new HashSet<>(), new TreeSet<>());
        for (Collection<Integer> collection : collections) {
            for (int turn = 0; turn < 300; turn++) collection.add(random.nextInt(100));
            collection.removeIf(it -> it % 3 == 0);
            Show.show(collection, collection.toArray(new Integer[0]).length, collection instanceof Queue<Integer> queue ? queue.poll() : null);
            Show.failure(() -> { for (int it : collection) collection.add(it + 100); });
        }

        int[] ints = random.ints(500).toArray();
        long[] longs = random.longs(500).toArray();
        List<Double> doubles = new ArrayList<>(random.doubles(100).boxed().toList());
        Arrays.sort(ints);
        Arrays.sort(longs);
        Collections.shuffle(doubles, random);
        Collections.sort(doubles);
        int[] changed = ints.clone();
        changed[498]++;
        Show.show(ints, longs, doubles, Arrays.binarySearch(ints, 0), Arrays.equals(ints, ints.clone()), Arrays.mismatch(ints, changed), Arrays.compare(ints, changed), Arrays.hashCode(longs));
        for (int length : new int[] {1, 2, 9, 20}) {
            for (int at = 0; at < length; at++) compareArrays(length, at);
        }

        BitSet bits = new BitSet();
        bits.set(3, 130);
        bits.flip(64);
        Set<Object> keys = new HashSet<>(List.of(new Point(1, 2), new Point(1, 2), List.of(1, 2), Arrays.asList(1, 2), "1,2", Map.entry(1, 2)));
        Show.show(bits.cardinality(), bits.nextClearBit(3), keys.size(), new Point(1, 2), new Point(1, 2).distance(4, 6), new TreeSet<>(Set.of(3, 1, 2)).ceiling(2));

        AtomicInteger count = new AtomicInteger();
        AtomicLong total = new AtomicLong(1L << 40);
        Show.show(count.incrementAndGet(), count.compareAndSet(0, 5), count.getAndAdd(3), count, total.addAndGet(2), total.compareAndSet((1L << 40) + 2, 1), total);
        count.lazySet(8);
        total.set(9);
        Show.show(count, total);
        WeakReference<Object> reference = new WeakReference<>(count);
        Show.show(reference.refersTo(count), reference.refersTo(null), ThreadLocal.withInitial(() -> 4).get(), Math.random() < 1);
        reference.clear();
        Show.show(reference.get(), count);
    }
}

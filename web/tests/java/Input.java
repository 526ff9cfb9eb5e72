import java.io.*;
import java.util.*;

/** Every usual way to read and write. Standard input and `input.txt` have the same text. */
class Input {
    public static void main(String[] arguments) throws IOException {
        Show.show(System.in.available(), System.in.read(), System.in.readNBytes(1));
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        while (reader.ready()) Show.show(new StringTokenizer(reader.readLine()).countTokens());
        Show.show(reader.readLine(), reader.ready(), System.in.read());
        reader.close();
        Show.result(System.in::read);

        try (Scanner scanner = new Scanner(new File("input.txt"))) {
            Show.show(scanner.nextInt(), scanner.nextLong(), scanner.nextLine(), scanner.next(), scanner.hasNextInt(), scanner.nextLine(), scanner.nextDouble(), scanner.nextInt());
            Show.result(scanner::nextInt);
            Show.show(scanner.nextBigInteger(), scanner.tokens().count());
            Show.result(scanner::next);
        }
        StreamTokenizer tokens = new StreamTokenizer(new FileReader("input.txt"));
        for (int count = 0; count < 14; count++) Show.show(tokens.nextToken(), tokens.nval, tokens.sval);

        FileInputStream file = new FileInputStream("./input.txt");
        byte[] buffer = new byte[8];
        Show.show(file.read(), file.read(buffer, 2, 0), file.read(buffer, 2, 5), buffer, file.available());
        Show.failure(() -> file.read(buffer, 5, 5));
        Show.show(new String(file.readAllBytes()).hashCode(), file.read(buffer), file.read(), file.readAllBytes());
        file.close();
        Show.result(file::read);
        Show.result(() -> new FileInputStream("absent.txt"));
        Show.show(new File("input.txt").exists(), new File("input.txt").isFile(), new File("absent.txt").exists());
        System.setIn(new FileInputStream("input.txt"));
        Show.show(new DataInputStream(System.in).readInt());

        try (PrintWriter output = new PrintWriter(new FileWriter("output.txt"))) {
            output.println("경로 " + 4);
        }
        BufferedWriter unflushed = new BufferedWriter(new OutputStreamWriter(System.out));
        unflushed.write("This is lost.");
        System.setErr(System.out);
        System.err.println("on standard output");
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out)));
        System.out.write('!');
        System.out.close();
        System.out.println("This is lost too.");
    }
}

// Reports what goes into and comes out of queues. In the solution's own package, these hide java.util's.
// Each overrides only the methods that the others call, so that nothing is reported twice.

import static lockstep.Harness.note;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;

@SuppressWarnings("serial")
class LinkedList<T> extends java.util.LinkedList<T> {
  LinkedList() {}
  LinkedList(Collection<? extends T> items) { items.forEach(this::add); }
  @Override public boolean add(T item) { return super.add(note('+', this, item)); }
  @Override public void addFirst(T item) { super.addFirst(note('+', this, item)); }
  @Override public void addLast(T item) { super.addLast(note('+', this, item)); }
  @Override public boolean addAll(Collection<? extends T> items) { items.forEach(this::add); return !items.isEmpty(); }
  @Override public T poll() { return note('-', this, super.poll()); }
  @Override public T pollFirst() { return note('-', this, super.pollFirst()); }
  @Override public T pollLast() { return note('-', this, super.pollLast()); }
  @Override public T remove(int index) { return note('-', this, super.remove(index)); }
  @Override public T removeFirst() { return note('-', this, super.removeFirst()); }
  @Override public T removeLast() { return note('-', this, super.removeLast()); }
}

@SuppressWarnings("serial")
class ArrayDeque<T> extends java.util.ArrayDeque<T> {
  ArrayDeque() {}
  ArrayDeque(int size) { super(size); }
  ArrayDeque(Collection<? extends T> items) { super(items); }
  @Override public void addFirst(T item) { super.addFirst(note('+', this, item)); }
  @Override public void addLast(T item) { super.addLast(note('+', this, item)); }
  @Override public T pollFirst() { return note('-', this, super.pollFirst()); }
  @Override public T pollLast() { return note('-', this, super.pollLast()); }
}

@SuppressWarnings("serial")
class PriorityQueue<T> extends java.util.PriorityQueue<T> {
  PriorityQueue() {}
  PriorityQueue(Comparator<? super T> order) { super(order); }
  PriorityQueue(int size, Comparator<? super T> order) { super(size, order); }
  @Override public boolean offer(T item) { return super.offer(note('+', this, item)); }
  @Override public T poll() { return note('-', this, super.poll()); }
}

@SuppressWarnings("serial")
class Stack<T> extends java.util.Stack<T> {
  @Override public T push(T item) { return super.push(note('+', this, item)); }
  @Override public synchronized boolean add(T item) { return super.add(note('+', this, item)); }
  @Override public synchronized T pop() { return note('-', this, super.pop()); }
}

@SuppressWarnings("serial")
class ArrayList<T> extends java.util.ArrayList<T> {
  ArrayList() {}
  ArrayList(int size) { super(size); }
  ArrayList(Collection<? extends T> items) { super(items); }
  @Override public boolean add(T item) { return super.add(note('+', this, item)); }
  @Override public T remove(int index) { return note('-', this, super.remove(index)); }

  @Override
  public Iterator<T> iterator() {
    Iterator<T> items = super.iterator();
    return new Iterator<>() {
      @Override public boolean hasNext() { return items.hasNext(); }
      @Override public T next() { return note('-', ArrayList.this, items.next()); }
      @Override public void remove() { items.remove(); }
    };
  }
}

//! A bounded queue that serves people in turn.

use std::collections::HashMap;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Poll, ready};

use prometheus::IntGauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::JobError;
use crate::bot::protocol::UserId;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most jobs, waiting or running.
    pub capacity: usize,
    pub running: usize,
    pub capacity_per_person: usize,
}

pub struct Queue {
    most: usize,
    most_each: usize,
    turns: Arc<Semaphore>,
    people: Mutex<HashMap<UserId, Share>>,
    /// Changed only under the lock.
    length: IntGauge,
}

struct Share {
    tickets: usize,
    /// A person asks for one turn at a time, so that their many jobs do not delay other people.
    turn: Arc<Semaphore>,
}

/// A place in a queue, until it is dropped.
pub struct Ticket {
    queue: Arc<Queue>,
    person: UserId,
    own_turn: Arc<Semaphore>,
}

/// The right to run, until it is dropped.
pub struct Turn {
    _permits: [OwnedSemaphorePermit; 2],
    _ticket: Ticket,
}

impl Queue {
    pub fn new(limits: Limits, length: IntGauge) -> Arc<Queue> {
        Arc::new(Queue {
            most: limits.capacity,
            most_each: limits.capacity_per_person,
            turns: Arc::new(Semaphore::new(limits.running)),
            people: Mutex::default(),
            length,
        })
    }

    pub fn join(self: &Arc<Self>, person: UserId) -> Result<Ticket, JobError> {
        let mut people = self.people.lock().unwrap_or_else(PoisonError::into_inner);
        if people.get(&person).is_some_and(|share| share.tickets == self.most_each) {
            return Err(JobError::BusyForPerson);
        }
        if self.length.get() >= self.most as i64 {
            return Err(JobError::Busy);
        }
        let share =
            people.entry(person).or_insert_with(|| Share { tickets: 0, turn: Arc::new(Semaphore::new(1)) });
        share.tickets += 1;
        self.length.inc();
        Ok(Ticket { queue: Arc::clone(self), person, own_turn: Arc::clone(&share.turn) })
    }

    /// Turns away whatever has not begun.
    pub fn close(&self) {
        self.turns.close();
        let people = self.people.lock().unwrap_or_else(PoisonError::into_inner);
        people.values().for_each(|share| share.turn.close());
    }
}

impl Ticket {
    /// Waits without holding a thread.
    pub async fn turn(self) -> Result<Turn, JobError> {
        let own = Arc::clone(&self.own_turn).acquire_owned().await.map_err(|_| JobError::Stopping)?;
        let shared = Arc::clone(&self.queue.turns).acquire_owned().await.map_err(|_| JobError::Stopping)?;
        Ok(Turn { _permits: [own, shared], _ticket: self })
    }

    /// Holds the person's turn only while the work computes. However much they send, it then takes one thread,
    /// and their commands can still wait for the store side by side.
    pub async fn on_one_thread<T>(self, work: impl Future<Output = T>) -> T {
        let (mut work, mut turn) = (pin!(work), pin!(self.own_turn.acquire()));
        poll_fn(|context| -> Poll<T> {
            let _permit = ready!(turn.as_mut().poll(context));
            turn.set(self.own_turn.acquire());
            work.as_mut().poll(context)
        })
        .await
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut people = self.queue.people.lock().unwrap_or_else(PoisonError::into_inner);
        match people.get_mut(&self.person) {
            Some(share) if share.tickets > 1 => share.tickets -= 1,
            _ => drop(people.remove(&self.person)),
        }
        self.queue.length.dec();
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Poll, Waker};

    use super::*;

    fn queue() -> Arc<Queue> {
        let limits = Limits { capacity: 3, running: 1, capacity_per_person: 2 };
        Queue::new(limits, IntGauge::new("length", "?").unwrap())
    }

    #[test]
    fn one_person_cannot_fill_a_queue_and_a_dropped_place_is_free() {
        let queue = queue();
        let join = |person| queue.join(UserId(person));
        let mut tickets = vec![join(1).unwrap(), join(1).unwrap()];
        assert_eq!(join(1).err(), Some(JobError::BusyForPerson));
        tickets.push(join(2).unwrap());
        assert_eq!(join(3).err(), Some(JobError::Busy));
        tickets.remove(0);
        assert!(join(1).is_ok());
        drop(tickets);
        assert!(queue.people.lock().unwrap().is_empty());
    }

    #[test]
    fn someone_else_goes_before_a_persons_second_question() {
        let (queue, context) = (queue(), &mut Context::from_waker(Waker::noop()));
        let mut waiting = [1, 1, 2].map(|person| Box::pin(queue.join(UserId(person)).unwrap().turn()));
        let mut poll = |place: usize| waiting[place].as_mut().poll(context);
        let first = poll(0);
        assert!(first.is_ready() && poll(1).is_pending() && poll(2).is_pending());
        drop(first);
        assert!(poll(1).is_pending() && matches!(poll(2), Poll::Ready(Ok(_))));
    }
}
